import { join, sep } from "node:path";
import { contentErrors } from "@turnlog/core";
import { scratchFolder } from "@turnlog/testing";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { headingOf, packAsJson, packAsYaml } from "../src/index.ts";
import { checkPacks, loadPacks, packSchema } from "../src/node/index.ts";
import { duel, games } from "./duel-game.ts";
import { named } from "./scratch-pack.ts";

/** Each text is a pack, and they are applied in order. */
function written(packs) {
  const files = Object.fromEntries(packs.map((text, index) => [`${index + 1}.yaml`, text]));
  const folder = scratchFolder(files);
  return { folder, references: Object.keys(files).map((name) => join(folder, name)) };
}

const load = (...packs) => loadPacks({ references: written(packs).references, games });
const contentOf = (...packs) => load(...packs).pinned.content;

function problemsOf(...packs) {
  const { folder, references } = written(packs);
  return checkPacks(references, games).problems.map((each) => headingOf(each).replaceAll(folder + sep, ""));
}

const pack = (text) => `game: duel\n${text}`;
const withHook = (hook) => pack(`conditions:\n  Frost:\n    kind: status\n    hooks:\n      - ${hook}\n`);
const hookOf = (hook) => named(contentOf(withHook(hook)).conditions, "frost").hooks[0];
const HOOK = 'item 1 in "hooks" of the condition "Frost"';

function editorAccepts(yaml) {
  const schema = JSON.parse(JSON.stringify(packSchema(duel, games)));
  return new Ajv({ strict: true }).validate(schema, parse(yaml));
}

describe("a short form", () => {
  it("is pinned as the mapping that it stands for", () => {
    expect(hookOf("{when: hit, damage: 1/8, heal: {times: 2, plus: 3}, inflict: frost}")).toEqual({
      when: "hit",
      damage: { times: "1/8" },
      heal: { times: "2", plus: 3 },
      inflict: [{ condition: "frost" }],
    });
  });

  it("replaces what it overrides, as any single value does", () => {
    expect(contentOf(pack("conditions: {bad-burn: {holds: 5}}")).conditions[0].holds).toEqual({ times: "5" });
  });

  it("is spoken of without the key that was not written", () => {
    expect(problemsOf(withHook("{when: hit, damage: half, heal: [1], inflict: frots}"))).toEqual([
      `1.yaml:6:29: error: "damage" of ${HOOK} must be a fraction, as in 1/16, not "half".`,
      `1.yaml:6:41: error: "heal" of ${HOOK} must be a fraction, as in 1/16, or keys with values, as in {times: …}, not a list.`,
      '1.yaml:6:55: error: Unknown condition "frots" in "hooks" of the condition "Frost". Did you mean "frost"?',
    ]);
  });

  it("is shown wherever its key is the only one, and loads again", () => {
    const packs = load(withHook("{when: hit, damage: {times: 1/8}, heal: {times: 2, plus: 3}}"));
    expect(parse(packAsYaml(packs)).conditions.frost.hooks).toEqual([
      { when: "hit", damage: "1/8", heal: { times: "2", plus: 3 } },
    ]);
    expect(load(packAsJson(packs)).pinned.hash).toBe(packs.pinned.hash);
  });

  it("is accepted by an editor, as the long form is", () => {
    expect(editorAccepts(withHook("{when: hit, damage: 1/8, heal: {times: 2}, inflict: frost}"))).toBe(true);
    expect(editorAccepts(withHook("{when: hit, damage: half}"))).toBe(false);
  });
});

describe("a shared schema", () => {
  it("stands once in the editor's schema", () => {
    const schema = packSchema(duel, games);
    expect(Object.keys(schema.definitions).sort()).toEqual(["amount", "hook"]);
    expect(JSON.stringify(schema).match(/"plus"/g)).toHaveLength(1);
  });
});

describe("a tagged union", () => {
  it("refuses a key of another variant once, at that key", () => {
    expect(problemsOf(withHook("when: End of turn\n        block: true"))).toEqual([
      '1.yaml:7:9: error: "block" does not go with "when: end-of-turn". It goes with before_move or healing.',
    ]);
  });

  it("says which variant needs a missing key", () => {
    expect(problemsOf(withHook("when: attacking"))).toEqual([
      `1.yaml:6:9: error: I${HOOK.slice(1)} has "when: attacking", so it needs "boost", which must be a fraction, as in 1/16.`,
    ]);
  });

  it("guesses at a misspelt tag without listing every one, and blames nothing else", () => {
    expect(problemsOf(withHook("{when: healng, block: true}"))).toEqual([
      `1.yaml:6:16: error: "when" of ${HOOK} cannot be "healng". Did you mean "healing"?`,
    ]);
    expect(problemsOf(withHook("{when: midnight}"))[0]).toContain("must be entering, leaving,");
  });

  it("drops the inherited keys that a new tag rules out, and gives a variant only its own defaults", () => {
    expect(contentOf(pack("")).conditions[0]).not.toHaveProperty("sky");
    expect(contentOf(pack("conditions: {Bad Burn: {kind: weather}}")).conditions).toEqual([
      { id: "bad-burn", name: "Bad Burn", kind: "weather", sky: "grey", holds: { times: "2", plus: 1 } },
    ]);
    expect(problemsOf(pack("conditions: {Bad Burn: {kind: weather, lingers: no}}"))).toEqual([
      '1.yaml:2:40: error: "lingers" does not go with "kind: weather". It goes with status.',
    ]);
  });

  it.each([
    "{when: hit, block: true}",
    "{when: healng, block: true}",
    "{when: attacking}",
    "{when: hit, damage: half}",
  ])("leaves the game's own checks running beside %s", (hook) => {
    expect(problemsOf(`${withHook(hook)}  Doom: {kind: status}`)).toEqual([
      expect.stringContaining("error"),
      "1.yaml:7:3: warning: Doom is unfair.",
    ]);
  });

  it("is held to the same rules in a log", () => {
    const content = contentOf(pack(""));
    content.moves[0].hooks = [
      { when: "hit", block: true },
      { when: "attacking", damage: { times: "half" } },
    ];
    expect(contentErrors(duel, content).map(({ message }) => message)).toEqual([
      'moves[0].hooks[0].block does not go with "when: hit". It goes with before_move or healing',
      'moves[0].hooks[1].boost is missing, and "when: attacking" needs it',
      "moves[0].hooks[1].damage.times must be a fraction, as in 1/16",
    ]);
  });

  it("forbids the same keys in an editor, and needs none", () => {
    expect(editorAccepts(withHook("{when: End of turn, block: true}"))).toBe(false);
    expect(editorAccepts(withHook("{when: before move, block: true}"))).toBe(true);
    expect(editorAccepts(withHook("{when: attacking}"))).toBe(true);
  });
});

describe("a slip inside a list of mappings", () => {
  const messageOf = (text) => problemsOf(text).map((problem) => problem.replace(/^\S+ /, ""));

  it.each([
    ["{when: turn end}", `error: "when" of ${HOOK} cannot be "turn end". Did you mean "end-of-turn"?`],
    ["{when: on-hit}", `error: "when" of ${HOOK} cannot be "on-hit". Did you mean "hit"?`],
    [
      "{when: hit, count: 2}",
      `error: Unknown key "count" in ${HOOK}. It belongs under "inflict:", indented further.`,
    ],
    [
      "{when: hit, lingers: yes}",
      `error: Unknown key "lingers" in ${HOOK}. It seems to be indented too far.`,
    ],
    [
      "{when: hit, plus: 1}",
      `error: Unknown key "plus" in ${HOOK}. It belongs under "damage:" or "heal:", indented further.`,
    ],
    ["{when: hit, damage: }", `warning: "damage" of ${HOOK} has no value, so it is ignored.`],
    ["", `error: I${HOOK.slice(1)} must be keys with values, as in {when: …}, not empty.`],
    [
      "{when: hit, inflict: {condition: frost, count: 0}}",
      `error: "count" in "inflict" of ${HOOK} must be a whole number from 1 to 9, not 0.`,
    ],
  ])("is explained: %s", (hook, message) => {
    expect(messageOf(withHook(hook))).toEqual([message]);
  });
});

describe("a map whose keys are listed", () => {
  it("takes them in any spelling", () => {
    expect(hookOf("{when: Before-Move, at_least: {Max HP: 2}}")).toEqual({
      when: "before_move",
      at_least: { max_hp: "2" },
    });
    expect(editorAccepts(withHook("{when: hit, at_least: {Max HP: 2}}"))).toBe(true);
  });

  it("guesses at a misspelt one", () => {
    expect(problemsOf(withHook("{when: hit, at_least: {levle: 2}}"))).toEqual([
      `1.yaml:6:32: error: "levle" cannot be a key in "at_least" of ${HOOK}. It must be max_hp or level. Did you mean "level"?`,
    ]);
  });
});

describe("loose ids", () => {
  it("override the entry as first defined, which keeps its id and its name", () => {
    expect(contentOf(pack("moves: {VINEWHIP: {power: 7}}")).moves).toMatchObject([
      { id: "vine-whip", name: "Vine Whip", power: 7 },
    ]);
  });

  it("take a better name from a later key", () => {
    const { types } = contentOf(pack("types: {DEEPSEA: {category: special}}"), pack("types: {Deep Sea: {}}"));
    expect(types[1]).toMatchObject({ id: "deepsea", name: "Deep Sea" });
  });

  it("match in references and keys, even before the entry is defined", () => {
    const { moves, types } = contentOf(
      pack("moves: {Dive: {type: DEEPSEA, power: 1}}\ntypes: {grass: {against: {deepsea: 2}}}"),
      pack("types: {Deep Sea: {category: special}, GRASS: {against: {deep_sea: 4}}}"),
    );
    expect(moves[1].type).toBe("deep-sea");
    expect(types[0].against).toEqual({ "deep-sea": 4 });
  });

  it("remove an entry, and report it by its id", () => {
    const { references } = written([pack("moves: {VINEWHIP: null}")]);
    expect(checkPacks(references, games).packs[0].tables).toMatchObject([{ removed: ["vine-whip"] }]);
    expect(problemsOf(pack("conditions: {BADBURN: null}"))[0]).toContain(
      'is removed here, but is still used by the move "Vine Whip"',
    );
  });

  it("are defined twice in two spellings", () => {
    expect(problemsOf(pack("moves:\n  Vine Whip: {power: 2}\n  VINEWHIP: {power: 3}"))).toEqual([
      '1.yaml:4:3: error: The move "VINEWHIP" is already defined at 1.yaml:3:3. Keep one of the two.',
    ]);
  });

  it("are not for other games", () => {
    expect(problemsOf("moves: {VINEWHIP: {power: 7}}")[0]).toContain('needs "type"');
  });
});

describe("a borrowed pack", () => {
  const asDuel = (...packs) => loadPacks({ references: written(packs).references, games, game: duel });

  it("lies over the base and its own classic pack, and gives only its tables", () => {
    const { layers, pinned, warnings } = asDuel("moves: {tackle: {power: 77}}\nstarters: [nobody]");
    expect(layers.map(({ id, game }) => `${game} ${id}`)).toEqual([
      "duel duel-core",
      "pokemon pokemon-classic",
      "pokemon 1",
    ]);
    expect(Object.keys(pinned.content).sort()).toEqual(["conditions", "moves", "species", "types"]);
    expect(named(pinned.content.moves, "tackle").power).toBe(77);
    expect(named(pinned.content.moves, "vine-whip")).toMatchObject({
      name: "Vine Whip",
      hooks: [{ when: "hit" }],
    });
    expect(warnings).toEqual([]);
  });

  it("can be extended", () => {
    expect(load(pack("extends: pokemon-classic")).layers.map(({ id }) => id)).toEqual([
      "duel-core",
      "pokemon-classic",
      "1",
    ]);
  });

  it("merges a mapping into an inherited list of one, which a pack of the game itself replaces", () => {
    const first = "species: {bulbasaur: {evolves: {into: squirtle, level: 5}}}";
    const change = "species: {bulbasaur: {evolves: {level: 9}}}";
    expect(named(asDuel(first, change).pinned.content.species, "bulbasaur").evolves).toEqual([
      { into: "squirtle", level: 9 },
    ]);
    expect(problemsOf(first, pack(change))[0]).toContain('needs "into"');
  });

  it("is played and checked in the game of a pack that follows it", () => {
    const packs = ["moves: {Poke: {type: normal, power: 1}}", pack("moves: {poke: {hooks: {when: hit}}}")];
    expect(load(...packs).game.id).toBe("duel");
    const report = checkPacks(written(packs).references, games);
    expect(report).toMatchObject({ problems: [], packs: [{ game: "pokemon" }, { game: "duel" }] });
  });

  it("still hears of a misspelt table", () => {
    expect(() => asDuel("speceis: {}")).toThrow('Did you mean "species"?');
  });

  it("is told to name the game when it has one of that game's keys", () => {
    expect(problemsOf("conditions: {Frost: {kind: status}}")[0]).toContain('"game: duel"');
    expect(problemsOf("moves: {tackle: {hooks: {when: hit}}}")[0]).toMatch(
      /To write for that game, add "game: \w+"/,
    );
    expect(problemsOf("extends: knight-classic")).toEqual([
      '1.yaml:1:10: error: This pack names no game, so it is for "pokemon", but it extends a pack for "knight". Add "game: knight".',
    ]);
  });
});
