import { beforeEach, expect, it } from "vitest";
import { CODES } from "../src/league/codes/codes.ts";
import { NEAREST } from "../src/league/codes/nearest.ts";
import { convertedForLeague, GAME, importedForLeague, move } from "./league-sources.ts";

const MOVES = [
  move("NUKE 250 PluginBlowsUpUser", "Priority = 2", "Description = Boom."),
  move("FRET 0 PluginFret"),
  move("PUFF 0 BurnTarget", "Flags = Powder", "Accuracy = 0"),
  move("JAB 50 RaiseUserAttack2 30", "Flags = Punching,CanProtect,HighCriticalHitRate"),
  move("DUD 50 BurnTarget 0"),
  move("SLIP 90 LowerUserSpeed2"),
  move("CHEER 0 RaiseTargetAttack1", "Target = NearOther"),
  move("WHITTLE 10 PowerHigherWithConsecutiveUse"),
  move("SPITEFUL 1 PowerHigherWithUserPositiveStatStages"),
  move("LEVELER 1 FixedDamageUserLevel"),
  move("TREMOR 60 DoublePowerIfTargetUnderground"),
  move("GIGADRAIN 90 None", "Name = Big Gulp"),
  move("EMBER 40 PluginEmber 10"),
  move("ODD 0 RecoilHalfOfDamageDealt"),
  move("CHORUS 60 UsedAfterAllyRoundWithDoublePower"),
];
let game = null;
beforeEach(() => {
  const pokemon = `${GAME.pokemon}[BLOB]\nBaseStats = 9,9,9,9,9,9\nMoves = 1,FRET,5,NUKE,9,NUKE\n`;
  game ??= importedForLeague({ ...GAME, pokemon, moves: GAME.moves + MOVES.join("") });
});

it.each([
  ["singe", { effects: [{ chance: 25, inflict: { condition: "burn" } }] }],
  [
    "puff",
    { effects: [{ inflict: { condition: "burn" } }], never_misses: true, flags: ["powder", "unblockable"] },
  ],
  ["jab", { effects: [{ chance: 30, user: { stages: { attack: 2 } } }], critical: 1, flags: ["punch"] }],
  ["slip", { effects: [{ user: { stages: { speed: -2 } } }] }],
  ["cheer", { effects: [{ stages: { attack: 1 } }] }],
  ["leveler", { power: undefined, hooks: [{ when: "attacking", set: { damage: { of: "level" } } }] }],
  ["spiteful", { power: 20 }],
  ["dud", { effects: undefined }],
  ["giga-drain", { name: "Big Gulp", power: 90, type: "normal", drain: undefined }],
])("gives %s its code's effect with the game's own numbers", (id, expected) => {
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, game.moves[id][key]]))).toEqual(
    expected,
  );
  expect(game.figures.moves.exact).toContain(id);
});

it("scales the powers inside a hook", () => {
  expect(game.moves.whittle.hooks.at(-1).set.power.steps).toEqual({ 1: 10, 2: 20, 3: 40 });
});

it("names a move wherever the library names its model", () => {
  const naming = game.content.conditions
    .flatMap(({ hooks = [] }) => hooks)
    .filter((hook) => hook.if?.[0].move?.includes("earthquake"));
  expect(naming.length).toBeGreaterThan(0);
  for (const hook of naming) expect(hook.if[0].move).toContain("tremor");
});

it("has a move that looks for its model among an ally's choices look for itself too", () => {
  const sought = game.moves.chorus.hooks.flatMap((hook) => hook.if?.[0].foe?.will_use_move ?? []);
  expect(sought).toEqual(["round", "chorus"]);
});

it("makes no free attack of an unknown code, and says so with the most used first", () => {
  expect(game.moves.nuke).toMatchObject({
    power: 80,
    priority: 0,
    effect_missing: true,
  });
  expect(game.figures.moves).toMatchObject({ missing: ["nuke", "fret", "odd"], approximate: ["ember"] });
  expect(game.moves.ember.effects).toEqual([{ chance: 10, inflict: { condition: "burn" } }]);
  expect(game.report).toContain(
    `== missing moves, the most used first\nmoves.txt:31: NUKE (2 uses). The code "PluginBlowsUpUser" is not one of Essentials' own. It is a plain attack of power 80.`,
  );
  expect(game.figures.learnsetEntries).toEqual({ exact: 3, total: 6 });
  expect(game.problems).toEqual([expect.stringContaining("DUD has a side effect but no EffectChance")]);
  expect(game.packs.warnings).toEqual([]);
});

it("gives a plain attack to a species whose first moves do nothing", () => {
  expect(game.species.blob.moves).toEqual(["fret", "bonk"]);
});

it("takes a number above 158 for the game's own code in a file from before v18", () => {
  const gradesWith = (target) =>
    convertedForLeague({ ...GAME, moves: `1,BONK,Bonk,174,90,NORMAL,Physical,100,10,0,${target},0,ab,\n` })
      .figures.moves;
  expect(gradesWith("NearOther").exact).toEqual(["bonk"]);
  expect(gradesWith("00").missing).toEqual(["bonk"]);
});

it("names a code that exists, and a move that the library has, in every approximation", () => {
  const names = new Set(CODES.map(({ name }) => name));
  expect(Object.keys(NEAREST).filter((name) => !names.has(name))).toEqual([]);
  expect(Object.values(NEAREST).filter(([id]) => !game.moves[id])).toEqual([]);
});
