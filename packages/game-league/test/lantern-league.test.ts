/** The story of the bundled pack, played with a starter that wins every battle in a move. */
import { Playthrough, packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";

const LEADERS = "tamsin osric brannoch hesper sunniva perpetua ysolde wren-3 wren-4".split(" ");
const HERO = `
game: league
moves:
  Smite: { type: light, power: 999, priority: 5, never_misses: true, pp: 64 }
species:
  Hero: { form_of: sootlamb, starter: true, moves: [smite], learnset: null, evolves: null }
trainers: { ${LEADERS.map((id) => `${id}: {bot: greedy}`)} }
campaign: { starting_level: 100, bag: { master-ball: 1, poke-ball: 0 } }
`;
const newGame = () => new Playthrough(packsOf("league", HERO));

const campaignOf = (game) => game.head.state.campaign;
const labelsOf = (game) => game.prompt.choices.map(({ label }) => label);
const journalOf = (game) => game.prompt.status.flatMap(({ text, tone }) => (tone === "effect" ? text : []));

function play(game, command) {
  expect(game.play(command).refused).toBeUndefined();
  return game;
}

const trial = (options) => play(newGame(), { type: "start-trial", starter: "hero", ...options });

function read(game) {
  while (campaignOf(game).scene?.awaits === "reading") game.answer("");
  return game;
}

function talk(game, place, person) {
  if (campaignOf(game).place !== place) read(play(game, { type: "go", place }));
  return read(play(game, { type: "talk", person }));
}

/** Presses Enter, and hits hardest, until a scene asks something. */
function pressOn(game) {
  while (campaignOf(game).scene?.awaits !== "answer")
    if (game.head.state.phase === "battling") game.auto(1);
    else game.answer("");
  return game;
}

test("whoever only presses Enter hears the whole plot once, and is asked nothing before the last choice", () => {
  const game = pressOn(newGame().answer("Ada", "hero"));
  expect(
    game
      .dataOf("ChapterStarted")
      .map(({ name }) => name.split(":")[0])
      .join(),
  ).toBe("Chapter 1,Chapter 2,Chapter 3,Chapter 4");
  expect(game.text).toMatch(/never been any oil.*one too many.*same two feet.*climbs out.*burns company/s);
  const said = game.dataOf("Said").map(({ text }) => text);
  expect(new Set(said).size).toBe(said.length);
  expect(labelsOf(game)).toEqual(["Put the flame in the lamp", "Let it go, and strike a match", "Exit"]);
  expect(read(game.answer("1")).dataOf("GameWon")).toEqual([{ ending: "The Old Light" }]);
});

test.each([
  ["2", "A Box of Matches", "It is a scarf"],
  ["3", "The Open Door", "I've brought the sheep"],
])("answer %s ends in %s, which remembers only the good turns that were done", (answer, ending, thanks) => {
  const game = pressOn(trial({ against: "ysolde", level: 100, flags: "kindness=3,sheep-home" }));
  expect(read(game.answer(answer)).dataOf("GameWon")).toEqual([{ ending }]);
  expect(game.text).toContain(thanks);
  expect(game.text).not.toContain("Effie");
});

test("each quest's hint leads to its next step, and the four are four good turns", () => {
  const game = read(trial({ at: "steepwell", level: 100 }));
  const follow = (hint, place, person) => {
    expect(journalOf(game)).toEqual([expect.stringContaining(hint)]);
    talk(game, place, person);
  };
  talk(game, "gullhaven", "mr-pell").answer("gladly");
  follow("Dilys, in Murkmere", "murkmere", "dilys");
  follow("Mr Pell, in Gullhaven", "gullhaven", "mr-pell");
  talk(game, "bramble-lane", "hob");
  follow("Found: 0", "murkmere", "big-susan");
  follow("Found: 1", "tide-path", "doris");
  follow("Found: 2", "gullhaven", "enid");
  follow("Hob, in Bramble Lane", "bramble-lane", "hob");
  talk(game, "peat-moor", "bubbling-bog");
  follow("Pontil, in Emberwell", "emberwell", "pontil");
  follow("room in Rimeholm", "rimeholm", "wren");
  talk(game, "wickstead", "effie").answer("gladly");
  expect(journalOf(game)).toEqual([expect.stringContaining("Tide Path")]);
  play(game, { type: "go", place: "tide-path" });
  while (!game.text.includes("wild Oldsole")) {
    play(game, { type: "find-wild" });
    play(game, { type: "choose", side: "player", choice: "flee" });
  }
  follow("Effie, in Wickstead", "wickstead", "effie");
  expect([journalOf(game), campaignOf(game).flags.kindness]).toEqual([[], 4]);
});

test("the flame outlasts a flight and a knockout, and is caught only once", () => {
  const game = read(pressOn(trial({ against: "ysolde", level: 100 })).answer("1"));
  for (const choice of ["flee", "move smite", "ball master-ball"]) {
    talk(game, "lantern-point", "the-flame").answer("Give it a battle");
    while (game.head.state.phase === "battling") play(game, { type: "choose", side: "player", choice });
  }
  expect(game.dataOf("CreatureCaught").map(({ build }) => build.species)).toEqual(["everwick"]);
  expect(labelsOf(read(game))).not.toContain("Visit the flame");
});

test("a pack that replaces the region is rid of the story, with no warning", () => {
  const { warnings, pinned } = packsOf(
    "league",
    `game: league
places: null
trainers: null
---
places: { Home: { kind: town, trainers: [Kid] } }
trainers: { Kid: { team: [{ species: nodkin, level: 2 }] } }
campaign: { start: home, final: kid }`,
  );
  expect(warnings).toEqual([]);
  expect([pinned.content.people ?? [], pinned.content.scenes ?? []]).toEqual([[], []]);
});
