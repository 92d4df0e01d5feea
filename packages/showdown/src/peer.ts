/** A battle in Showdown, spoken to in League's terms. */
import { Battle, type Side as PeerSide, type Pokemon, toID } from "@pkmn/sim";
import { parseMoveChoice, type Rulebook } from "@turnlog/battle";
import { isObject, SIDES, type Side } from "@turnlog/core";
import { generationOf, toSet } from "./dex.ts";
import { skipVainSearches } from "./handlers.ts";
import { type RiggedDice, RiggedPrng } from "./rigged-dice.ts";
import type { Orders, Scenario } from "./scenarios.ts";
import { type ActiveFacts, type Facts, type SideFacts, VOLATILES } from "./snapshot.ts";

/** Showdown's ids, where League's are more than the same letters. */
const IDS: Readonly<Record<string, string>> = {
  brn: "burn",
  psn: "poison",
  tox: "toxic",
  par: "paralysis",
  slp: "sleep",
  frz: "freeze",
  raindance: "rain",
  sunnyday: "sun",
  snowscape: "snow",
  primordialsea: "heavyrain",
  desolateland: "harshsun",
  deltastream: "strongwinds",
  firepledge: "seaoffire",
  grasspledge: "swamp",
  waterpledge: "rainbow",
  echoedvoice: "echo",
  futuremove: "foreseen",
  atk: "attack",
  def: "defense",
  spa: "special_attack",
  spd: "special_defense",
  spe: "speed",
};

function translate(id: string): string {
  return IDS[id] ?? id;
}

export class Peer {
  readonly battle: Battle;
  /** Showdown reorders a team as it switches. */
  readonly #teams: Readonly<Record<Side, readonly Pokemon[]>>;

  /** Moves have League's PP, which Showdown would raise. Without `dice` it rolls its own, from a seed. */
  constructor(
    { teams, format }: Pick<Scenario, "teams" | "format">,
    rules: Rulebook,
    dice: RiggedDice | number,
  ) {
    const formatid = toID(
      `gen${generationOf(rules.content)}${format?.actives === 2 ? "doubles" : ""}customgame`,
    );
    const battle = new Battle({ formatid, seed: `1,2,3,${typeof dice === "number" ? dice : 0}` });
    this.battle = battle;
    skipVainSearches(battle);
    battle.setPlayer("p1", { name: "player", team: teams.player.map(toSet) });
    battle.setPlayer("p2", { name: "opponent", team: teams.opponent.map(toSet) });
    this.#teams = { player: [...battle.p1.pokemon], opponent: [...battle.p2.pokemon] };
    for (const seat of SIDES) {
      for (const [index, pokemon] of this.#teams[seat].entries()) {
        if (!format?.gimmicks?.includes("terastallize")) pokemon.canTerastallize = null;
        if (!format?.gimmicks?.includes("mega")) pokemon.canMegaEvo = null;
        else allowMegaByMove(pokemon);
        for (const [place, slot] of pokemon.baseMoveSlots.entries())
          slot.pp = slot.maxpp = rules.move(teams[seat][index]?.moves[place] ?? "").data.pp;
      }
    }
    if (typeof dice !== "number") this.#rig(dice, rules);
    battle.makeChoices("default", "default");
  }

  /** What is drawn from a list has to stand in League's order. */
  #rig(dice: RiggedDice, { content }: Rulebook): void {
    const { battle } = this;
    battle.prng = new RiggedPrng(dice);
    battle.getRandomSwitchable = (side) => {
      const bench = this.#teams[side === battle.p1 ? "player" : "opponent"].filter(
        ({ fainted, isActive }) => !fainted && !isActive,
      );
      return bench.length > 0 ? dice.pick(bench) : null;
    };
    const sample = battle.sample.bind(battle);
    battle.sample = <Item>(items: readonly Item[]): Item => {
      const inOrder = (ids: readonly string[], idOf: (item: Item) => unknown): Item[] =>
        ids.flatMap((id) => items.filter((item) => toID(idOf(item)) === toID(id)));
      if (battle.effect.id === "conversion2")
        return sample(
          inOrder(
            content.types.map(({ id }) => id),
            String,
          ),
        );
      if (battle.effect.id !== "metronome" || !(isObject(items[0]) && "pp" in items[0])) return sample(items);
      // League's Metronome knows the moves of earlier generations too.
      const callable = content.moves.filter(({ flags }) => !flags?.includes("no-metronome"));
      return { ...sample(items), id: toID(dice.pick(callable).id) };
    };
  }

  play(chosen: Orders): void {
    const [first = "", second = ""] = SIDES.map((seat) => {
      const { active, requestState } = this.#side(seat);
      if (requestState === "") return "";
      return active.map((each, position) => this.#command(seat, each, chosen[seat][position])).join(", ");
    });
    this.battle.makeChoices(first, second);
  }

  /** As League words them, but with Showdown's ids for moves, and no targets. */
  choices(seat: Side): string[] {
    const side = this.#side(seat);
    const isReplacing = side.requestState === "switch";
    const active = side.active.find((each) =>
      isReplacing ? each.switchFlag : !each.fainted && !each.volatiles.commanding,
    );
    if (!active || side.requestState === "" || this.battle.ended) return [];
    const isReviving = side.slotConditions[active.position]?.revivalblessing !== undefined;
    const switches = this.#teams[seat].flatMap(({ fainted, position }, index) =>
      (isReviving ? fainted : !fainted && position >= side.active.length) ? `switch ${index + 1}` : [],
    );
    if (isReplacing) return switches;
    const locked = active.getLockedMove();
    if (locked)
      return [`move ${locked === "recharge" ? active.volatiles.mustrecharge?.sourceEffect.id : locked}`];
    const usable = active.getMoves().flatMap(({ id, disabled }) => (disabled ? [] : `move ${id}`));
    const moves = usable.length > 0 ? usable : ["move struggle"];
    const gimmick = active.canMegaEvo ? "mega" : active.canTerastallize && "terastallize";
    const special = gimmick && usable.length > 0 ? moves.map((move) => `${move} ${gimmick}`) : [];
    return [...moves, ...special, ...(active.trapped ? [] : switches)];
  }

  facts(): Facts {
    const { ended, winner, turn, field } = this.battle;
    return {
      winner: ended ? (SIDES.find((seat) => seat === winner) ?? null) : undefined,
      turn,
      field: [field.weather, field.terrain, ...Object.keys(field.pseudoWeather)]
        .filter(Boolean)
        .map(translate),
      sides: { player: this.#sideFacts("player"), opponent: this.#sideFacts("opponent") },
    };
  }

  #side(seat: Side): PeerSide {
    return seat === "player" ? this.battle.p1 : this.battle.p2;
  }

  #command(seat: Side, active: Pokemon, choice: string | undefined): string {
    if (choice === undefined) return "pass";
    if (choice.startsWith("switch"))
      return `switch ${(this.#teams[seat][Number(choice.split(" ")[1]) - 1]?.position ?? 0) + 1}`;
    const { move, target, gimmick = "" } = parseMoveChoice(choice);
    const offered = active.getLockedMove()
      ? undefined
      : active.getMoves().find(({ id }) => id === toID(move));
    if (!offered) return "move 1";
    const isAimed =
      this.battle.activePerHalf > 1 && this.battle.actions.targetTypeChoices(offered.target ?? "");
    const aim = (isAimed && target) || "";
    return `move ${offered.id} ${aim} ${gimmick}`.replace(/ +/g, " ").trim();
  }

  #sideFacts(seat: Side): SideFacts {
    const { active, sideConditions, slotConditions } = this.#side(seat);
    const team = this.#teams[seat];
    const atPositions = slotConditions.flatMap((conditions, position) =>
      Object.keys(conditions).flatMap((id) =>
        id === "revivalblessing" ? [] : translate(id) + (position ? "2" : ""),
      ),
    );
    return {
      team: team.map(({ hp, status, item, moveSlots }) => ({
        hp,
        status: status ? translate(status) : null,
        item,
        pp: moveSlots.map(({ pp }) => pp),
      })),
      actives: active.map((each) => activeFactsOf(each, team.indexOf(each))),
      conditions: [...Object.keys(sideConditions).map(translate), ...atPositions],
      choices: this.choices(seat),
    };
  }
}

/** Showdown's custom games lack this, and its National Dex has it. */
function allowMegaByMove(pokemon: Pokemon): void {
  const form = pokemon.battle.dex.species.get(`${pokemon.species.name}-Mega`);
  if (!form.requiredMove || !pokemon.hasMove(form.requiredMove)) return;
  pokemon.canMegaEvo = form.name;
  pokemon.canTerastallize = null;
}

function activeFactsOf(pokemon: Pokemon, index: number): ActiveFacts {
  const { species, ability, types, addedType, terastallized, volatiles, boosts } = pokemon;
  return {
    index,
    species: species.id,
    ability,
    types: [...new Set([...types, addedType])].filter((type) => /\w/.test(type)),
    tera: terastallized ?? null,
    volatiles: Object.keys(volatiles).flatMap((id) => VOLATILES[id] ?? []),
    stages: Object.fromEntries(Object.entries(boosts).map(([stat, stage]) => [translate(stat), stage])),
  };
}
