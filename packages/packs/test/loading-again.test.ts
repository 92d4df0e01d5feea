import { jsonBytes } from "@turnlog/core";
import { games } from "@turnlog/games";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPacksIn, inMemory, inspectPackIn, LoadCache } from "../src/index.ts";
import { sizeOf } from "../src/merge/size.ts";
import { damage, edits } from "./damage.ts";

const STATS = "{hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50}";
const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"/>`;

/** Three packs, each of which extends the one before. */
const FILES = {
  "rules/pack.yaml": `game: league
extends: []
fallback_move: tackle
types:
  Normal: {}
  Fire: {}
conditions:
  Rain: {kind: weather, turns: 5}
  Charging: {kind: passing, traits: [locks-move], turns: 2}
moves:
  Tackle: &plain {type: normal, power: 40, pp: 30}
  Pound: *plain
  Fire Fang: {type: fire, power: 60, pp: 10, charge: charging}
  Drizzle: {type: normal, pp: 5, effects: [{if: {during: rain}, damage: 1/8}]}
`,
  "base/pack.yaml": `game: league
extends: [../rules]
species:
  Pup: {types: [normal], base_stats: ${STATS}, base_exp: 60, growth_rate: fast, moves: [tackle], starter: true, sprite: pup.svg}
  Cub: {types: [fire], base_stats: ${STATS}, base_exp: 60, growth_rate: fast, moves: [firefang]}
  Big Cub: {form_of: cub, base_stats: {hp: 90}}
places:
  Home: {kind: town, ways: [field]}
  Field: {kind: route, trainers: [ada], wild: [{species: cub, level: 3}]}
  Pond: {kind: route, ways: [home]}
trainers:
  Ada: {team: [{species: pup, level: 5}]}
people:
  Angler: {at: pond, scene: [Hello.]}
  Nurse: {at: home, scene: [{give: {species: big cub, level: 5}}]}
campaign: {start: home, final: ada, money: 100}
`,
  "base/pup.svg": picture(1),
  "top/pack.yaml": "game: league\nextends: [../base]\n",
};

/** Each is one more file, in any of the packs. They change what the packs below have written. */
const ADDITIONS = [
  "species: {Cub: {base_stats: {speed: 99}, moves: [pound]}}",
  "species: {Cub: {base_stats: {speed: fast}}}",
  "species: {Big Cub: null}",
  "species: {Cubb: {base_exp: 1}}",
  "species: {Pup: {base_exp: null, types: null}}",
  "species: {Pup: {form_of: big cub}, Cub: {form_of: pup}}",
  "species: {Kit: {form_of: pup, moves: [ember]}}",
  "moves: {Ember: {type: fire, power: 40, pp: 25}}",
  "moves: {Fire Fang: null}",
  "moves: {FIREFANG: {type: fire, power: 1, pp: 1}}",
  "moves: {Tackle: {power: 0}, Nothing: null}",
  "moves: {Pound: }",
  "moves: null",
  "types: {Fire: {category: special}}",
  "conditions: {Rain: {kind: status}}",
  "conditions: {Charging: {traits: []}}",
  "places: {Pond: null}",
  "places: {Field: {wild: [{species: kit, level: 2}]}}",
  "campaign: {money: 5, final: null}",
  "campaign: null",
  "species: {Cub: [",
  "[",
];

const addition = fc
  .tuple(fc.constantFrom("top", "top", "base", "rules"), fc.nat(ADDITIONS.length - 1))
  .map(([pack, index]) => [`${pack}/with-${index}.yaml`, ADDITIONS[index]]);
const damaged = fc
  .tuple(fc.constantFrom(...Object.keys(FILES)), edits)
  .map(([path, [edit]]) => [path, damage(FILES[path], edit)]);
const redrawn = fc.nat(3).map((width) => ["base/pup.svg", picture(width)]);
const change = fc.oneof({ arbitrary: addition, weight: 5 }, damaged, redrawn);

function filesOf(texts) {
  return new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
}

/** A slip in a manifest can bring these in. */
const BUNDLED = filesOf({
  "league-core/pack.yaml": "game: league\nextends: []",
  "lantern-league/pack.yaml": "game: league\nextends: []",
  "pokemon-classic/pack.yaml": "extends: []",
});

function inspect(files, cache) {
  return inspectPackIn(inMemory(files, BUNDLED), "top", games, cache);
}

/** As text, so that the order of keys counts. */
function outcomeOf({ problems, tables, content, assets, packs, playable }) {
  const loaded = packs && { ...packs(), game: undefined, playable: playable() };
  return JSON.stringify([problems, tables, content, [...assets], loaded], null, 1);
}

test("through any edits and undos, a load that remembers the last gives what a cold one and a check do", () => {
  const cache = new LoadCache();
  const first = filesOf(FILES);
  expect(inspect(first, cache).problems).toEqual([]);
  fc.assert(
    fc.property(fc.array(fc.option(change, { freq: 3 }), { minLength: 4, maxLength: 8 }), (steps) => {
      const versions = [first];
      for (const step of steps) {
        if (step) versions.push(new Map(versions.at(-1)).set(step[0], Buffer.from(step[1])));
        else if (versions.length > 1) versions.pop();
        const files = versions.at(-1);
        const warm = inspect(files, cache);
        expect(outcomeOf(warm)).toBe(outcomeOf(inspect(files)));
        expect(warm.problems).toEqual(checkPacksIn(inMemory(files, BUNDLED), ["top"], games).problems);
        if (warm.packs)
          expect(JSON.stringify(warm.playable())).toBe(JSON.stringify(warm.packs().pinned.content));
      }
    }),
  );
});

test("each addition, made and taken back, leaves nothing behind", () => {
  const cache = new LoadCache();
  const first = filesOf(FILES);
  const sound = outcomeOf(inspect(first));
  for (const text of ADDITIONS) {
    const files = new Map(first).set("top/more.yaml", Buffer.from(text));
    expect(outcomeOf(inspect(files, cache)), text).toBe(outcomeOf(inspect(files)));
    expect(outcomeOf(inspect(first, cache)), text).toBe(sound);
  }
});

test("an entry that nobody has touched follows a change in the id of what it names", () => {
  const cache = new LoadCache();
  const files = filesOf(FILES);
  const cubKnows = () => inspect(files, cache).content.species[1].moves;
  expect(cubKnows()).toEqual(["fire-fang"]);
  files.set("top/moves.yaml", Buffer.from("moves: {Fire Fang: null}"));
  expect(cubKnows()).toEqual(["firefang"]);
});

test("an edit makes anew only the entries that it changes, and for play only their tables", () => {
  const cache = new LoadCache();
  const files = filesOf(FILES);
  const before = inspect(files, cache);
  files.set("top/cub.yaml", Buffer.from("species: {Cub: {base_exp: 61}}"));
  const after = inspect(files, cache);
  const newIn = (now, then) => now.species.filter((each) => !then.species.includes(each)).map(({ id }) => id);
  expect(after.content.moves).toBe(before.content.moves);
  expect(newIn(after.content, before.content)).toEqual(["cub", "big-cub"]);
  expect(after.playable().moves).toBe(before.playable().moves);
  expect(newIn(after.playable(), before.playable())).toEqual(["pup", "cub", "big-cub"]);
});

test("the size of packs is that of their content as JSON, and of a sprite at each use", () => {
  const files = filesOf({ ...FILES, "top/kit.yaml": "species: {Kít: {form_of: pup}}" });
  const { game, content, assets } = inspect(files);
  const [uri] = assets.values();
  expect(sizeOf(game.schemas.content, content, { assets, countedOnce: new Set() })).toBe(
    jsonBytes(content) + 2 * uri.length,
  );
});
