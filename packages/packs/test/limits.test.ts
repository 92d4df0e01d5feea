import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { FIELDS, PNG, problemsIn, problemsOf, SVG } from "./scratch-pack.ts";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const png = (bytes) => Buffer.concat([PNG], bytes);
const KIB = 1024;

test("a pack has at most 32 MiB", () => {
  const folder = scratchFolder({ "p/a.yaml": "", "p/b.yaml": "\n" });
  truncateSync(join(folder, "p/a.yaml"), 32 * KIB * KIB);
  expect(problemsIn(folder, "p")).toEqual([
    "p:1:1: error: A pack can hold at most 32 MiB, and this one has more. Split it into several packs.",
  ]);
});

test("a store of over 32 MiB is still called a store", () => {
  const folder = scratchFolder({ "a.db": "SQLite format 3\0" });
  truncateSync(join(folder, "a.db"), 40 * KIB * KIB);
  expect(problemsIn(folder, "a.db")).toEqual([expect.stringContaining("error: This is a SQLite database")]);
});

test("a pack has at most 2,000 files", () => {
  const files = (count) => Object.fromEntries(times(count, (n) => [`p/${n}.yaml`, ""]));
  expect(problemsOf(files(2000), "p")).toEqual([]);
  expect(problemsOf(files(2001), "p")).toEqual([
    "p:1:1: error: A pack can have at most 2,000 files, and this folder has more. Keep the pack in a folder of its own.",
  ]);
});

test("all layers together have at most 20,000 species", () => {
  const base = `x-a: &a {types: rock, base_exp: 1, growth_rate: fast, moves: tackle,
  base_stats: {hp: 1, attack: 1, defense: 1, special_attack: 1, special_defense: 1, speed: 1}}`;
  expect(
    problemsOf({ "a.yaml": `${base}\nspecies:\n${times(19_994, (n) => `  s${n}: *a\n`).join("")}` }),
  ).toEqual([
    'a.yaml:3:1: error: "species" can have at most 20,000 entries, and with the packs under it it has 20,001 entries.',
  ]);
});

test("a file with more than 20,000 species is refused before it is parsed", () => {
  expect(
    problemsOf({ "a.yaml": `name: A\nspecies:\n${times(20_001, (n) => `  s${n}: [\n`).join("")}` }),
  ).toEqual(['a.yaml:2:1: error: "species" can have at most 20,000 entries, and this one has more.']);
});

test.each([
  ["in brackets", (count) => ` [${"1, ".repeat(count)}]`, "1:6"],
  ["in lines", (count) => `\n${"- 1\n".repeat(count)}`, "2:1"],
  ["of lists", (count) => `\n${`- [${"1, ".repeat(1000)}]\n`.repeat(count / 1000)}`, "2:1"],
])("a list %s is refused where it starts if it has far more than 50,000 values", (_, list, place) => {
  expect(problemsOf({ "a.yaml": `x-a:${list(10_000)}` })).toEqual([]);
  expect(problemsOf({ "a.yaml": `x-a:${list(70_000)}` })).toEqual([
    `a.yaml:${place}: error: This list has too many values for a pack. Shorten it.`,
  ]);
});

test("a text has at most 1 MiB", () => {
  expect(problemsOf({ "a.yaml": `x-a: ${"a".repeat(KIB * KIB)}` })).toEqual([]);
  expect(problemsOf({ "a.yaml": "1\n".repeat(KIB * KIB) })).toEqual([
    "a.yaml:1:1: error: This is read as one text of over 1 MiB, which is too long for a pack.",
  ]);
});

test("a file has at most 8 million tokens", () => {
  expect(problemsOf({ "a.yaml": times(3000, (n) => `x-${n}: [${"1,".repeat(1000)}]\n`).join("") })).toEqual([
    expect.stringMatching(/^a.yaml:26\d\d:\d+: error: This file has too many values to read at once\./),
  ]);
});

test("a pack has at most 2,000 folders", () => {
  const folder = scratchFolder({ "p/pack.yaml": "" });
  for (const name of times(2000, String)) mkdirSync(join(folder, "p", name));
  expect(problemsIn(folder, "p")).toEqual([]);
  mkdirSync(join(folder, "p/last"));
  expect(problemsIn(folder, "p")).toEqual([expect.stringContaining("A pack can have at most 2,000 folders")]);
});

test("a file is read no further than its 1,000th malformed entry", () => {
  expect(
    problemsOf({ "a.yaml": `species:\n${times(1100, (n) => `  s${n}: a: b\n`).join("")}` }),
  ).toHaveLength(1000);
});

test("all layers together have at most 64 MiB", () => {
  const layer = (name) =>
    `species:\n${times(70, (n) => `  ${name}${n}: {${FIELDS}, sprite: a.png}\n`).join("")}`;
  const files = { "a.png": png(256 * KIB), "a.yaml": layer("a"), "b.yaml": layer("b"), "c.yaml": layer("c") };
  expect(problemsOf(files, "a.yaml", "b.yaml", "c.yaml")).toEqual([
    "c.yaml:1:1: error: Together these packs come to more than the 64 MiB that a save can hold.",
  ]);
});

test("values are nested at most 32 deep", () => {
  const nested = (depth) => ({ "a.yaml": `x-a: ${"[".repeat(depth - 1)}b${"]".repeat(depth - 1)}` });
  const refusal = [expect.stringMatching(/^a.yaml:1:\d+: error: Values can be nested at most 32 deep\./)];
  expect(problemsOf(nested(32))).toEqual([]);
  expect(problemsOf(nested(33))).toEqual(refusal);
  expect(problemsOf(nested(1_000_000))).toEqual(refusal);
  expect(problemsOf({ "a.yaml": "- ".repeat(1_000_000) })).toEqual(refusal);
});

test("folders and extends are nested at most 32 deep", () => {
  expect(problemsOf({ [`p/${"d/".repeat(33)}a.yaml`]: "" }, "p")).toEqual([
    `p${"/d".repeat(33)}:1:1: error: A pack's folders can be nested at most 32 deep.`,
  ]);
  const chain = Object.fromEntries(times(40, (n) => [`${n}.yaml`, `extends: ${n + 1}.yaml`]));
  expect(problemsOf(chain)).toEqual(["32.yaml:1:10: error: Packs can extend one another at most 32 deep."]);
});

test.each([
  ["lists", (n) => `x-${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`)}]`],
  ["merge keys", (n) => `x-${n + 1}: &a${n + 1} {<<: [${times(9, () => `*a${n}`)}]}`],
])("an alias bomb of %s is refused", (_, level) => {
  expect(
    problemsOf({ "a.yaml": ["x-0: &a0 {a: b}", ...times(30, level), "species: *a30"].join("\n") }),
  ).toEqual([
    expect.stringMatching(
      /^a.yaml:\d+:\d+: error: Written out, this pack's aliases would come to more than 32 MiB\./,
    ),
  ]);
});

test("an alias cannot hold itself", () => {
  expect(problemsOf({ "a.yaml": "species: &a {onix: *a}" })).toEqual([
    expect.stringContaining('a.yaml:1:20: error: There is no anchor "&a" above this'),
  ]);
});

describe("a sprite", () => {
  const withSprite = (files, path = "a.png") =>
    problemsOf({ "p/pack.yaml": `species:\n  onix: {sprite: ${path}}`, ...files }, "p");
  const error = (text) => [`p/pack.yaml:2:18: error: The sprite ${text}`];

  test("has at most 256 KiB", () => {
    expect(withSprite({ "p/a.png": png(256 * KIB) })).toEqual([]);
    expect(withSprite({ "p/a.png": png(256 * KIB + 1) })).toEqual(
      error('"a.png" is 257 KiB, and a sprite can be at most 256 KiB. Make it smaller.'),
    );
  });

  test.each([
    ["a GIF", "GIF89a"],
    ["a sound", "OggS"],
    ["a web page", `<html>${SVG}</html>`],
    ["empty", ""],
  ])("is refused if it is really %s", (_, bytes) => {
    expect(withSprite({ "p/a.png": bytes })).toEqual(
      error('"a.png" is not an SVG, PNG, JPEG or WebP picture inside. Export it again as one of those.'),
    );
  });

  test("that a browser would not draw is warned of", () => {
    expect(withSprite({ "p/a.svg": `\ufeff<?xml version="1.0"?>\n${SVG}` }, "a.svg")).toEqual([]);
    expect(withSprite({ "p/a.svg": "<svg></svg>" }, "a.svg")).toEqual([
      expect.stringContaining('warning: The sprite "a.svg" will not show in a browser.'),
    ]);
  });

  test("that is misspelt gets a guess", () => {
    expect(withSprite({ "p/art/Onix.png": PNG }, "art/onx.png")).toEqual(
      error('"art/onx.png" does not exist. Did you mean "art/Onix.png"?'),
    );
  });

  test("counts towards the pack's size at every use", () => {
    const files = {
      "p/a.yaml": "species:\n  onix: {sprite: a.png}\n  pikachu: {sprite: a.png}",
      "p/a.png": png(256 * KIB),
      "p/padding.yaml": "#".repeat(32 * KIB * KIB - 300 * KIB),
    };
    expect(problemsOf(files, "p")).toEqual([
      'p/a.yaml:2:18: error: The sprite "a.png" is one too many. A pack can hold at most 32 MiB, counting a sprite at each use.',
    ]);
  });
});

describe.skipIf(process.platform === "win32")("links and special files (not on Windows)", () => {
  const OUTSIDE =
    'error: This link leads outside the pack\'s folder. Copy what it leads to into the pack, or name that under "extends".';
  const linked = (links, yaml = "name: Mine") => {
    const folder = scratchFolder({
      "p/pack.yaml": yaml,
      "p-other/a.yaml": "private: text",
      "p-other/a.png": PNG,
    });
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
    return folder;
  };

  test("a link out of the folder is not followed", () => {
    expect(problemsIn(linked({ "p/a.yaml": "../p-other/a.yaml", "p/more": "../p-other" }), "p")).toEqual([
      `p/a.yaml:1:1: ${OUTSIDE}`,
      `p/more:1:1: ${OUTSIDE}`,
    ]);
    expect(
      problemsIn(linked({ "p/a.png": "../p-other/a.png" }, "species: {onix: {sprite: a.png}}"), "p"),
    ).toEqual([expect.stringContaining('error: The sprite "a.png" is outside the pack\'s folder.')]);
  });

  test("links inside the folder, or to the pack itself, read nothing twice", () => {
    expect(
      problemsIn(linked({ "p/again.yaml": "pack.yaml", "p/loop": ".", alias: "p" }), "alias", "p"),
    ).toEqual([]);
  });

  test("a link to nothing is reported", () => {
    expect(problemsIn(linked({ "p/a.yaml": "gone.yaml" }), "p")).toEqual([
      "p/a.yaml:1:1: error: This cannot be read: there is no such file or folder.",
    ]);
  });

  test("a pipe is refused, not waited for", () => {
    const folder = linked({}, "species: {onix: {sprite: a.yaml}}");
    execFileSync("mkfifo", [join(folder, "p/a.yaml")]);
    expect(problemsIn(folder, "p")).toEqual([
      "p/a.yaml:1:1: error: This is not an ordinary file. Save the pack as a file on disk.",
      'p/pack.yaml:1:26: error: The sprite "a.yaml" is not a file. Give the path of an SVG, PNG, JPEG or WebP file.',
    ]);
  });

  test.skipIf(process.getuid?.() === 0)("a file without permission is reported (not as root)", () => {
    const folder = linked({});
    chmodSync(join(folder, "p/pack.yaml"), 0);
    expect(problemsIn(folder, "p")).toEqual([
      "p/pack.yaml:1:1: error: This cannot be read: permission is denied.",
    ]);
  });
});
