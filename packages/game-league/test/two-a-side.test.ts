import { choicesOf, lineupOf, parseTeam, rulebookOf, startBattle } from "@turnlog/battle";
import { diceFor, fightersOn, readAnswer } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { league } from "../src/game.ts";
import { content as staged } from "./staged.ts";

const MASK = { id: "mask", name: "Mask", traits: ["disguises"] };
const REACHES = { leer: { reach: "all-foes" }, earthquake: { reach: "all-others" } };
const [PLAIN] = staged.species;
const content = {
  ...staged,
  moves: staged.moves.map((move) => ({ ...move, ...REACHES[move.id] })),
  abilities: [...staged.abilities, MASK],
  species: [...staged.species, { ...PLAIN, id: "fox", name: "Fox", abilities: ["mask"] }],
};
const rules = rulebookOf(content);
const DOUBLES = { id: "doubles", actives: 2, gimmicks: ["terastallize"] };
const BRING_THREE = { ...DOUBLES, picks: 3 };
const OURS = ["Flame: ember, earthquake, protect", "Wave: water-gun", "Slow: tackle", "Wall: tackle"];
const THEIRS = ["Leaf: leer", "Brute: leer", "Wave: leer", "Wall: leer"];

/** A battle that is played through the game's own commands. `seen` gathers what `look` makes of each event. */
function battle(player, opponent, format, look = () => []) {
  const lineup = (trainer, team) => {
    const paste = team.map((each) => each.replace(/: |, /g, "\n- ").replace("Fox", "Fox\nAbility: Mask"));
    return lineupOf(trainer, parseTeam(paste.join("\n\n"), content), rules);
  };
  const dice = () => diceFor("1").rules(0);
  const game = {
    state: { phase: "exhibition-arranged", bot: "random" },
    seen: [],
    fold(events) {
      for (const event of events) {
        const before = game.state;
        game.state = league.evolve(before, event);
        game.seen.push(...look(before, event, game.state));
      }
    },
    decide: (side, choice, ...others) =>
      league.decide(game.state, { type: "choose", side, choice, others }, content, dice()),
    choose: (...words) => game.fold(game.decide(...words)),
    /** Where these typed answers lead from the open question. */
    answer(...answers) {
      const open = [league.prompt(game.state, content)];
      for (const answer of answers) {
        const reading = readAnswer(open.at(-1), answer);
        if (reading.kind === "submenu") open.push(reading.prompt);
        else if (reading.kind === "back") open.pop();
        else return reading;
      }
      return open.at(-1);
    },
  };
  const lineups = { player: lineup("Ada", player), opponent: lineup("Bo", opponent) };
  game.fold(startBattle({ ...lineups, format }, rules, dice()).events);
  return game;
}

const given = ({ command }) => [command.choice, ...command.others];
const detailOf = ({ choices }, label) => choices.find((choice) => choice.label === label).detail;

describe("the questions", () => {
  it("collect every pick in one command, and Back takes one back", () => {
    const game = battle(OURS, THEIRS, BRING_THREE);
    expect(game.answer().status.map(({ text }) => text)).toContain("  Brute Lv 100 Normal");
    expect(game.answer("wall", "flame").question).toBe("Who waits on the bench? (3 of 3)");
    expect(detailOf(game.answer("wall"), "Wall")).toBe("Wall is picked.");
    expect(given(game.answer("wall", "flame", "back", "wave", "slow"))).toEqual([
      "pick 4",
      "pick 2",
      "pick 3",
    ]);
  });

  it("collect a move and a target for each position, with a toggle that only one of them can have on", () => {
    const game = battle(OURS, THEIRS, DOUBLES);
    expect(given(game.answer("t", "emb", "brute", "wat", "your"))).toEqual([
      "move ember 2 terastallize",
      "move water-gun -1",
    ]);
    expect(given(game.answer("t", "t", "prot", "switch", "wall"))).toEqual(["move protect", "switch 4"]);
    const toggles = (...answers) => game.answer(...answers).choices.flatMap(({ isOn }) => isOn ?? []);
    expect([toggles("prot"), toggles("t"), toggles("t", "prot")]).toEqual([[false], [true], []]);
    expect(detailOf(game.answer("switch", "wall", "switch"), "Wall")).toBe("Wall is already coming in.");
  });

  it("forecast a move against each whom it could hit, and with the toggle on", () => {
    const game = battle(OURS, THEIRS, DOUBLES);
    const targets = game.answer("ember").choices.map(({ label, detail }) => `${label}: ${detail}`);
    expect(targets[0]).toMatch(/^Leaf: deals about \d+%, super effective$/);
    expect(targets[2]).toMatch(/^Your Wave: deals about \d+%, not very effective$/);
    expect(detailOf(game.answer(), "Earthquake")).toMatch(/Leaf ~\d+%▼, Brute ~\d+%, Your Wave ~\d+%\n/);
    const share = (...answers) => Number(/\d+/.exec(detailOf(game.answer(...answers), "Leaf")));
    // Its own type's bonus goes from 1.5 to 2, and the move's power from 40 to 60.
    expect(share("t", "ember") / share("ember")).toBeCloseTo((2 * 60) / (1.5 * 40), 1);
  });

  it("say whether a move hits one of its targets or all", () => {
    const { choices } = battle(OURS, THEIRS, DOUBLES).answer();
    const [ember, earthquake] = choices;
    expect(earthquake.detail).toContain("hits both foes and the ally.");
    expect(earthquake.summary[1]).toMatch(/%▼ & ~\d+% & ally /);
    expect(ember.detail).not.toContain("hits");
    expect(ember.summary[1]).toMatch(/%▲ or ~\d+%$/);
  });

  it("play none of an answer that has a choice too many, or one that is barred", () => {
    const game = battle(OURS, THEIRS, DOUBLES);
    game.choose("opponent", "move leer", "move leer");
    expect(game.decide("player", "switch 3", "switch 3").refused).toBe("Slow is already coming in.");
    expect(game.decide("player", "switch 3", "switch 4", "move tackle 1").refused).toMatch(/more choices/);
    expect(choicesOf(game.state.battle, "player", rules)).toContain("move protect");
  });
});

it("tells and acts out who hit whom", () => {
  const game = battle(OURS, THEIRS, DOUBLES, (before, event) => [
    ...league.narrate(before, event, content).map(({ text }) => text),
    ...league.beats(before, event, content),
  ]);
  game.choose("player", "move earthquake terastallize", "move water-gun 2");
  game.choose("opponent", "move leer", "move leer");
  expect(game.seen).toContain("Flame Terastallized into the Fire type!");
  const hits = game.seen.filter(({ kind }) => kind === "hit");
  const name = ({ side, position = 0 }) => `${side} ${position}`;
  expect(hits.map((hit) => `${name(hit)} > ${name(hit.target)}`).sort()).toEqual([
    "player 0 > opponent 0",
    "player 0 > opponent 1",
    "player 0 > player 1",
    "player 1 > opponent 1",
  ]);
  expect(game.seen).toContain("It's not very effective on the opposing Leaf.");
  const losers = game.seen.flatMap((each) => /^(.*) lost/.exec(each)?.[1] ?? []);
  expect(losers.sort()).toEqual(["The opposing Brute", "The opposing Brute", "The opposing Leaf", "Wave"]);
  expect(league.scene(game.state, content).player.aura.label).toBe("Fire");
});

it("shows a site's onlookers each blow on the second fighter as it lands", () => {
  const secondFoe = (_, { type }, after) =>
    type === "DamageDealt"
      ? [fightersOn(league.matches.fighters(after, "spectator", content), "opponent")[1].gauges[0].value]
      : [];
  const game = battle(["Slow: tackle", "Wall: tackle"], THEIRS, DOUBLES, secondFoe);
  game.choose("player", "move tackle 2", "move tackle 2");
  game.choose("opponent", "move leer", "move leer");
  const [once, twice] = game.seen;
  expect(once).toBeLessThan(100);
  expect(twice).toBeLessThan(once);
});

it("still shows both teams once a match is given up in its preview", () => {
  const game = battle(OURS, THEIRS, BRING_THREE);
  const { parties } = league.scene(game.state, content);
  game.fold([{ type: "BattleEnded", data: { winner: "player" } }]);
  expect(league.scene(game.state, content)).toMatchObject({ isPreview: true, parties });
  for (const onlooker of ["player", "opponent", "spectator"])
    expect(league.matches.fighters(game.state, onlooker, content).isPreview).toBe(true);
});

describe("the analysis names no two of a round's choices alike", () => {
  const { choices, label } = league.battles.rulesOf(content);
  /** Of all that the player could choose before each of these. */
  const labelsBefore = (game, made) =>
    made.flatMap((choice) => {
      const { battle } = game.state;
      game.choose("player", choice);
      return choices(battle, "player").map((each) => label(battle, "player", each));
    });
  const repeatedIn = (labels) => labels.filter((each, index) => labels.indexOf(each) < index);

  it("in team preview", () => {
    const game = battle([...OURS, "Leaf: leer"], THEIRS, { ...DOUBLES, picks: 4 });
    const labels = labelsBefore(game, ["pick 1", "pick 2", "pick 3", "pick 4"]);
    expect(labels.filter((each) => each.includes("Leaf"))).toEqual([
      "Lead Leaf first",
      "Lead Leaf second",
      "Bring Leaf third",
      "Bring Leaf fourth",
    ]);
  });

  it("where both positions know a move", () => {
    const game = battle(["Slow: tackle", "Wall: tackle", "Wave: leer"], THEIRS, DOUBLES);
    const labels = labelsBefore(game, ["move tackle 1", "move tackle 1"]);
    expect(repeatedIn(labels)).toEqual([]);
    expect(labels).toContain("Tackle by Wall on Leaf");
  });
});

it("says against whom a move failed", () => {
  const game = battle(["Flame: toxic", "Wave: toxic"], THEIRS, DOUBLES, (before, event) =>
    league.narrate(before, event, content).map(({ text }) => text),
  );
  game.choose("player", "move toxic 2", "move toxic 2");
  game.choose("opponent", "move leer", "move leer");
  expect(game.seen).toContain("But it failed against the opposing Brute!");
});

describe("twin battles, which differ only in a secret, look the same", () => {
  const { matches } = league;
  /** All that the player and a spectator get after each event, here or on a site. */
  const look = (before, event, after) => [
    JSON.stringify([
      league.narrate(before, event, content),
      league.beats(before, event, content),
      league.scene(after, content),
      ...["player", "spectator"].flatMap((onlooker) => [
        matches.narrate(before, event, onlooker, content),
        matches.beats(before, event, onlooker, content),
        matches.fighters(after, onlooker, content),
      ]),
    ]),
  ];
  const asked = ({ state }) => {
    const { status, question, choices } = league.prompt(state, content);
    const shown = matches.show(state, "player", content, matches.offered(state, "player", content));
    return JSON.stringify([status, question, choices.map(({ detail }) => detail), shown]);
  };
  function twins(format, ours, plays) {
    return plays.map(([team, ...rounds]) => {
      const game = battle(["Wall: leer", "Slow: leer", "Wave: leer"], team, format, look);
      for (const [index, round] of rounds.entries()) {
        for (const choice of round) {
          game.seen.push(asked(game));
          if (choice === round.at(-1)) game.choose("player", ...ours[index]);
          game.choose("opponent", choice);
        }
      }
      return [...game.seen, asked(game)];
    });
  }
  const [real, fox] = ["Plain: leer, tackle", "Fox: leer, tackle"];

  it("with a disguised lead in a single battle", () => {
    const ours = [["move leer"], ["move leer"], ["move leer"]];
    const [one, other] = twins(undefined, ours, [
      [[real, "Leaf: leer", "Wave: leer"], ["move tackle"], ["switch 2"], ["move leer"]],
      [[fox, "Leaf: leer", real], ["move tackle"], ["switch 2"], ["move leer"]],
    ]);
    expect(one.join()).toContain("Bo withdrew Plain and sent out Leaf!");
    expect(other).toEqual(one);
  });

  it("with other picks, and a disguised lead at the second position", () => {
    const team = [fox, "Wave: leer", "Leaf: leer", real];
    const ours = [
      ["pick 1", "pick 2"],
      ["move leer", "move leer"],
    ];
    const turn = ["move leer", "move tackle 1 terastallize"];
    const [one, other] = twins(BRING_THREE, ours, [
      [team, ["pick 3", "pick 4", "pick 2"], turn],
      [team, ["pick 3", "pick 1", "pick 4"], turn],
    ]);
    expect(one.join()).toContain("The opposing Plain Terastallized");
    expect(other).toEqual(one);
  });

  it("until the disguise falls, which is told", () => {
    const game = battle(["Brute: explosion"], [fox, real], undefined, (before, event) =>
      league.narrate(before, event, content).map(({ text }) => text),
    );
    game.choose("player", "move explosion");
    game.choose("opponent", "move leer");
    expect(game.seen).toEqual(
      expect.arrayContaining(["The opposing Plain was Fox in disguise!", "The opposing Fox fainted!"]),
    );
  });
});
