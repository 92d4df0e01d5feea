import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@turnlog/games";
import { filesIn, REPOSITORY, scratchFolder } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inMemory, inspectPackIn, SyntaxCache } from "../src/index.ts";
import { prebuildingStore, SyntaxFiles } from "../src/node/syntax-files.ts";
import { parseEntry, setAsideEntries } from "../src/yaml/entries.ts";
import { syntaxAtOnce, syntaxOf } from "../src/yaml/syntax.ts";
import { damage, edits } from "./damage.ts";

const BUNDLED = new Map(
  [...filesIn(join(REPOSITORY, "datapacks"))].filter(([path]) => path.startsWith("pokemon-classic/")),
);

const PACK = `name: Marsh
x-weak: &weak {type: water, power: 10}
moves:
  Drip: *weak
  Drop: &drop
    <<: *weak
    accuracy: 90 #sure

  # A comment
  Splash: *drop
  "Big Wave": {type: water,
    power: 90
  }
  Ripple:
    type: water
    name: |-
      Little
      ripple
    power: 20
  Spray: {type: water, power: 30, name: The #1 spray
   }
  Mist: {type: water, power: 1}
  Rain: {type: water, power: 2}
species:
  Onix: {base_exp: 1}
  Bulbasaur:
    moves:
    - drip
    - drop
  Squirtle: {moves: [mist]}
  Charmander:
    name: 'Char
      mander'
  Pikachu: {base_exp: 2}
`;

/** With each offset from the start of the file. */
function unshifted(value, shift = 0) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => unshifted(item, shift));
  const { shift: more = 0, ...rest } = value;
  return Object.fromEntries(
    Object.entries(rest).map(([key, inner]) => [
      key,
      key === "at" || key === "cutAt" ? inner + shift : unshifted(inner, shift + more),
    ]),
  );
}

function expectAsOneParse(text) {
  expect(unshifted(syntaxOf(text))).toEqual(syntaxAtOnce(text));
}

test("entries that are parsed apart give what one parse would, however the file is damaged", () => {
  expect(setAsideEntries(PACK, parseEntry).runs.map(({ pairs }) => pairs.length)).toEqual([6, 3]);
  const { numRuns } = fc.readConfigureGlobal();
  fc.assert(
    fc.property(edits, (each) => expectAsOneParse(each.reduce(damage, PACK))),
    { numRuns: 5 * numRuns },
  );
});

test.each([
  ["a text in quotes", 'description:\n  "Stats\n  a: 1\n  b: 2\n  c: 3\n  d: 4"'],
  ["braces", "moves:\n  {a: {\n  w: 1,\n  x: 1,\n  y: 2},\n  z: 3,\n  b: 4,\n  c: 5}"],
  ["braces around all", "{\nmoves:\n  {a: 1,\n  b: 2,\n  c: 3,\n  d: 4}\n}"],
  ["a block of text", "--- |\nmoves:\n  a: 1\n  b: 2\n  c: 3\n"],
  ["a list", "- \nmoves:\n  a: 1\n  b: 2\n  c: 3\n"],
])("lines that only look like entries are not taken for them: %s", (_, text) => expectAsOneParse(text));

test("after any edits, a load that remembers the last gives what a cold load does", () => {
  const outcome = (text, syntax) => {
    const workspace = inMemory(new Map([["p/pack.yaml", Buffer.from(text)]]), BUNDLED, { syntax });
    const { problems, tables, content, packs } = inspectPackIn(workspace, "p", games);
    return { problems, tables, content, hash: packs?.().pinned.hash };
  };
  const syntax = new SyntaxCache();
  expect(outcome(PACK, syntax).hash).toBeDefined();
  fc.assert(
    fc.property(edits, (each) => {
      let text = PACK;
      for (const edit of each) {
        text = damage(text, edit);
        expect(outcome(text, syntax)).toEqual(outcome(text, new SyntaxCache()));
      }
    }),
  );
});

test("an edit parses only the entry that it is in, even after a slip that hid the others", () => {
  const cache = new SyntaxCache();
  const movesIn = (text) => cache.syntaxOf("a.yaml", text).documents[0].pairs[2].value.pairs;
  const before = movesIn(PACK);
  cache.syntaxOf("a.yaml", PACK.replace("moves:", "moves"));
  const after = movesIn(PACK.replace("power: 20", "power: 200"));
  const parsedAgain = after.filter(({ value }, index) => value !== before[index].value);
  // The first and the last of a table are parsed with the rest of the file.
  expect(parsedAgain.map(({ key }) => key.text)).toEqual(["Drip", "Ripple", "Rain"]);
  expect(cache.syntaxOf("b.yaml", PACK)).toBe(cache.syntaxOf("b.yaml", PACK));
});

describe("from one command to the next", () => {
  const LONG = `${PACK}# ${"-".repeat(10_000)}\n`;

  function built(script = "1") {
    const bundle = scratchFolder({ "program.js": script });
    new SyntaxCache(prebuildingStore(bundle)).syntaxOf("bundled.yaml", PACK);
    return bundle;
  }

  test("a bundled file is read as the build parsed it, wherever it lies", () => {
    const files = new SyntaxFiles(built(), scratchFolder());
    expect(files.read("copy.yaml", PACK)).toEqual(syntaxOf(PACK));
    expect(files.read("bundled.yaml", `${PACK} `)).toBeUndefined();
  });

  test("an author's file is kept, until it is edited, the copy is damaged or the build is another", () => {
    const [bundle, cache] = [built(), scratchFolder()];
    new SyntaxCache(new SyntaxFiles(bundle, cache)).syntaxOf("a.yaml", LONG);
    const read = (text, from = bundle) => new SyntaxFiles(from, cache).read("a.yaml", text);
    expect(read(LONG)).toEqual(syntaxOf(LONG));
    expect(read(LONG.replace("power: 10", "power: 11"))).toBeUndefined();
    expect(read(LONG, built("2"))).toBeUndefined();
    const [[name, bytes]] = filesIn(cache);
    writeFileSync(join(cache, name), Buffer.from(bytes).toString().replace("Drip", "Drap"));
    expect(read(LONG)).toBeUndefined();
  });

  test("a cache folder that cannot be made costs only time", () => {
    const blocked = join(scratchFolder({ file: "" }), "file");
    expect(new SyntaxCache(new SyntaxFiles(built(), blocked)).syntaxOf("a.yaml", LONG)).toEqual(
      syntaxOf(LONG),
    );
  });
});
