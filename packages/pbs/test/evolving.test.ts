import { Playthrough } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { imported, species } from "./sources.ts";

const evolving = (id, into, how) => species(id, `Evolutions = ${into},${how}`);
const withEvolutionMove = (id) => species(id, "Moves = 0,HOTBREATH,1,BONK");

describe("a move at level 0", () => {
  it("is learned by a creature that evolves in play", () => {
    const { packs } = imported({ pokemon: evolving("GRUB", "MOTH", "Level,6") + withEvolutionMove("MOTH") });
    const game = new Playthrough(packs).answer("Robin", "GRUB", "").auto(500, "Evolved");
    expect(game.dataOf("MoveLearned")).toEqual([{ move: "hotbreath" }]);
  });

  it.each([
    ["at the evolution's level", evolving("A", "C", "Level,20"), [20]],
    ["at each of two ways there", evolving("A", "C", "Level,20") + evolving("B", "C", "Level,30"), [20, 30]],
    ["at a starter's first new level, if it is overdue", evolving("A", "C", "Level,3"), [6]],
    [
      "a level later, if two steps share one",
      evolving("A", "B", "Level,9") + evolving("B", "C", "Level,9"),
      [9, 10],
    ],
    ["at no later level, if the evolution is left out", evolving("A", "C", "Trade,"), []],
  ])("is taught %s", (_, earlier, levels) => {
    const { c } = imported({ pokemon: earlier + withEvolutionMove("C") }).species;
    expect(c.moves).toEqual(["hotbreath", "bonk"]);
    expect(c.learnset).toEqual(Object.fromEntries(levels.map((level) => [level, ["hotbreath"]])));
  });
});

it("a move at level -1 is left out, and is no fault", () => {
  const game = imported({ pokemon: species("FIN", "Moves = -1,HOTBREATH,1,BONK") });
  expect(game.problems).toEqual([]);
  expect(game.species.fin).toMatchObject({ moves: ["bonk"] });
  expect(game.summary).toContain("1  learnset entry for the move relearner only, left out");
});

it.each([
  ["LevelWithPartner,30", 30],
  ["LevelFightingInParty,32", 32],
  ["LevelWalk,100", undefined],
  ["LevelRecoilDamage,49", undefined],
  ["LevelUseMoveCount,BONK", undefined],
  ["Location,30", undefined],
])("a plugin's %s evolves at level %s, and is no fault", (how, level) => {
  const game = imported({ pokemon: evolving("FIN", "LORD", how) + species("LORD") });
  expect(game.problems).toEqual([]);
  expect(game.species.fin.evolves?.level).toBe(level);
});
