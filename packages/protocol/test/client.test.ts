/** An independent client follows random battles through the protocol, and must know what the seat's view holds. */
import { Battle } from "@pkmn/client";
import { Generations } from "@pkmn/data";
import { Protocol } from "@pkmn/protocol";
import { Dex } from "@pkmn/sim";
import { advance, decideAt, diceFor, isRefusal, SIDES, startingHead } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { SHARED, VOLATILES } from "../src/conditions.ts";
import { askingAt, choicesFor, linesOf, readCommand, requestLine, toShowdownId } from "../src/index.ts";
import { STATS, STATUSES } from "../src/names.ts";

const BATTLES = Number(process.env.TURNLOG_TEST_PROTOCOL_BATTLES ?? 50);
const generations = new Generations(Dex, (entry) => entry.exists);
const id = (text) => toShowdownId((text ?? "").replace(/^\w+: /, ""));
const CLIENTS_WEATHER = { sandstorm: "sand", "harsh-sun": "harsh sunshine" };
const VOLATILE_IDS = [...VOLATILES.values()].map(id);

function factsOfView(view, seat) {
  const field = view.field.filter((each) => SHARED.has(each.id)).map((each) => id(each.id));
  const facts = {
    turn: view.turn,
    weather: id(CLIENTS_WEATHER[view.weather] ?? view.weather),
    field: field.sort(),
  };
  for (const side of SIDES) {
    const { team, positions, conditions, preview, brought } = view.sides[side];
    facts[`${side} side`] = conditions
      .filter((each) => SHARED.has(each.id))
      .map((each) => `${id(each.id)} ${each.id.endsWith("spikes") ? each.count : 1}`)
      .sort();
    facts[`${side} out`] = positions.flatMap(({ index }) => (team[index].hp > 0 ? team[index].name : []));
    for (const [index, each] of team.entries()) {
      if (side === seat && preview.length > 0 && !brought.includes(index)) continue;
      const position = positions.findIndex((at) => at.index === index);
      const put = (fact, value) => Object.assign(facts, { [`${side} ${each.name} ${fact}`]: value });
      put("hp", each.hp === 0 ? 0 : `${each.hp}/${each.maxHp}`);
      if (each.hp === 0) continue;
      put("position", position);
      put("status", STATUSES.get(each.status) ?? "");
      put("item", id(each.item));
      put("tera", each.terastallized ? each.teraType : "");
      // A client takes a creature that has transformed to know all that its model does.
      if (positions[position]?.isTransformed) continue;
      put("species", id(each.species));
      put("ability", id(each.ability));
      put("moves", each.moves.map((move) => id(move.id)).sort());
      if (position < 0) continue;
      put(
        "stages",
        Object.entries(each.stages)
          .map(([stat, stage]) => `${STATS[stat]} ${stage}`)
          .sort(),
      );
      put("volatiles", each.conditions.flatMap((condition) => id(VOLATILES.get(condition.id)) || []).sort());
    }
  }
  return facts;
}

function factsOfClient({ turn, field, p1, p2, request }, seat) {
  const terrain = field.terrain ? [`${id(field.terrain)}terrain`] : [];
  const facts = {
    turn,
    weather: id(field.weatherState.id),
    field: [...terrain, ...Object.keys(field.pseudoWeather)].sort(),
  };
  for (const [side, { team, active, sideConditions }] of Object.entries({ player: p1, opponent: p2 })) {
    facts[`${side} side`] = Object.entries(sideConditions)
      .map(([name, { level }]) => `${name} ${level}`)
      .sort();
    facts[`${side} out`] = active.flatMap((each) => (each?.hp > 0 ? each.name : []));
    // Those without an ident are known only from the preview.
    for (const each of team.filter(({ originalIdent }) => originalIdent)) {
      const put = (fact, value) => Object.assign(facts, { [`${side} ${each.name} ${fact}`]: value });
      const position = active.indexOf(each);
      put("hp", each.hp === 0 ? 0 : `${each.hp}/${each.maxhp}`);
      if (each.hp === 0) continue;
      put("position", position);
      put("status", each.status ?? "");
      put("item", each.item);
      put("tera", id(each.terastallized));
      if (each.volatiles.transform) continue;
      put("species", id(each.speciesForme));
      put("ability", each.ability || each.baseAbility);
      const own = request.side.pokemon.find(({ name }) => side === seat && name === each.name);
      put("moves", (own?.moves ?? each.moves.filter((move) => move !== "struggle")).toSorted());
      if (position < 0) continue;
      put(
        "stages",
        Object.entries(each.boosts)
          .flatMap(([stat, stage]) => (stage ? `${stat} ${stage}` : []))
          .sort(),
      );
      put(
        "volatiles",
        Object.keys(each.volatiles)
          .filter((name) => VOLATILE_IDS.includes(name))
          .sort(),
      );
    }
  }
  return facts;
}

/**
 * Where this client keeps other books than a view, whatever it is sent. It puts a disguise's doings down to whoever is
 * unmasked only in part, so there only who seems to be out is compared. It credits a model with the moves that its
 * copy has. And it loses track of its own Morpeko once that has Terastallized.
 */
function isBeyondClient(key, battle, seat) {
  const [side] = key.split(" ");
  const hasAbility = (each, ability) =>
    battle[each]?.team.some(({ brought }) => brought.build.ability === ability);
  if (hasAbility(side, "illusion") && side !== seat && !/ (side|out)$/.test(key)) return true;
  if (side === seat)
    return (
      key.includes(" Morpeko ") &&
      battle[seat].team.some(({ tera, brought }) => tera && brought.build.species === "morpeko")
    );
  return key.endsWith(" moves") && hasAbility(seat, "imposter");
}

/** What a bot that has only the request might send. */
function answerTo(request, random) {
  const { pokemon } = request.side;
  if (request.teamPreview) return `/team ${pokemon.map(() => random.int(1, pokemon.length)).join("")}`;
  const isReviving = pokemon.some(({ reviving }) => reviving);
  const bench = pokemon.flatMap(({ active, condition }, place) =>
    (isReviving ? condition === "0 fnt" : !active && condition !== "0 fnt") ? `switch ${place + 1}` : [],
  );
  const bringIn = () => bench.splice(random.int(0, Math.max(0, bench.length - 1)), 1)[0] ?? "pass";
  if (request.forceSwitch) return `/choose ${request.forceSwitch.map((must) => (must ? bringIn() : "pass"))}`;
  const orders = request.active.map(({ moves, trapped, canTerastallize, canMegaEvo }, position) => {
    const usable = moves.filter(({ disabled }) => !disabled);
    if (usable.length === 0) return "pass";
    if (!trapped && bench.length > 0 && random.chance(1, 6)) return bringIn();
    const gimmick =
      position === 0 && random.chance(1, 4)
        ? (canMegaEvo && " mega") || (canTerastallize && " terastallize")
        : "";
    return `move ${random.pick(usable).id}${gimmick || ""} ${random.int(1, 2)}`;
  });
  return `/choose ${orders.join(", ")}`;
}

/** The first step at which either client knows more or less than its seat. */
function differencesIn({ game, pinned }, format, seed) {
  const { matches, battles } = game;
  const rules = battles.rulesOf(pinned.content);
  const random = diceFor(seed).bot(0);
  const clients = SIDES.map((_, index) => new Battle(generations, `p${index + 1}`));
  let head = startingHead(game, seed, pinned);
  const play = (command) => {
    const events = decideAt(head, command);
    if (!isRefusal(events)) head = events.reduce((at, event) => advance(at, event, () => pinned), head);
    return events;
  };
  const entrant = (name) => ({ name, team: null });
  let before = head;
  let events = play(matches.opening({ player: entrant("Ada"), opponent: entrant("Bo") }, { format }));
  for (let step = 1; rules.winner(battles.positionIn(head.state)) === undefined && step < 120; step++) {
    const commands = [];
    for (const [index, seat] of SIDES.entries()) {
      const view = rules.view(battles.positionIn(head.state), seat);
      const asking = askingAt(head, seat, [0, 1]);
      const request = asking && requestLine(asking, step);
      const lines = [...linesOf(before, events, seat), request];
      for (const { args, kwArgs } of Protocol.parse(lines.join("\n"))) {
        // It would take one that leaves, and then fills an empty place, for a second creature in disguise.
        for (const side of clients[index].sides) side.lastPokemon = null;
        clients[index].add(args, kwArgs);
      }
      clients[index].update(clients[index].request);
      const [ours, theirs] = [factsOfView(view, seat), factsOfClient(clients[index], seat)];
      const keys = Object.keys({ ...ours, ...theirs }).filter(
        (key) =>
          String(ours[key]) !== String(theirs[key]) &&
          !isBeyondClient(key, battles.positionIn(head.state), seat),
      );
      if (keys.length > 0 && view.phase !== "preview") {
        const facts = keys.map((key) => `${key}: ${ours[key]} here, ${theirs[key]} in the client`);
        return [{ where: `${format} ${seed}, step ${step}, ${seat}`, facts, lines: lines.slice(0, -1) }];
      }
      if (view.choices.length === 0) continue;
      const answer = answerTo(JSON.parse(request.slice("|request|".length)), random);
      const meant = choicesFor(askingAt(head, seat, [0, 1]), readCommand(`room|${answer}`).orders);
      expect(meant, `${format} ${seed}: ${answer} to ${request}`).toBeInstanceOf(Array);
      commands.push(...meant.map(({ choice }) => matches.choose(seat, choice)));
    }
    before = head;
    events = commands.flatMap(play);
    expect(events.filter(isRefusal), `${format} ${seed}: ${JSON.stringify(commands)}`).toEqual([]);
  }
  return [];
}

let loaded = null;

test.each(["gen9randombattle", "gen9randomdoublesbattle", "gen9vgc2025regi", "gen9nationaldex"])(
  "in %s a client knows no less than its seat after every step, and no more",
  (format) => {
    loaded ??= packsOf("league", "game: league\nextends: national-dex");
    const found = Array.from({ length: BATTLES }, (_, number) =>
      differencesIn(loaded, format, `protocol ${number}`),
    ).flat();
    expect(found).toEqual([]);
  },
);
