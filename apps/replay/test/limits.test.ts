/** Each limit in docs/log-format.md: what is just within it is read, and what is just past it is named. */
import { pinContent } from "@turnlog/core";
import { describe, expect, it, vi } from "vitest";
import { botLog, eventsIn, fileOf, partsOf } from "./logs.ts";

const MEBIBYTE = 1024 * 1024;
const clean = await botLog("pokemon", 8);
const [header, contentLine, ...eventLines] = clean.trimEnd().split("\n");
const listOf = (count, item) => `[${Array(count).fill(item)}]`;
const withContentLine = (line) => `${[header, line, ...eventLines].join("\n")}\n`;
/** The reader drops a key that it does not know, so only a limit can object to this. */
const besideContent = (json) => withContentLine(`{"note":${json},${contentLine.slice(1)}`);

function edited(change) {
  const parts = partsOf(clean);
  change(parts.content.content, parts.events);
  parts.content.hash = pinContent(parts.content.content).hash;
  parts.events[0].data.content = parts.content.hash;
  return fileOf(parts);
}

function withEventOf(bytes, filler = "x") {
  const unpadded = `{"note":"",${eventLines[1].slice(1)}`;
  const room = bytes - Buffer.byteLength(unpadded);
  const size = Buffer.byteLength(filler);
  const padding = filler.repeat(Math.floor(room / size)) + "x".repeat(room % size);
  return clean.replace(eventLines[1], unpadded.replace('""', `"${padding}"`));
}

const withMetadata = (key) => (length) =>
  edited((_, events) => Object.assign(events[1].metadata, { [key]: "x".repeat(length) }));

it.each([
  ["an event's line", MEBIBYTE, withEventOf, "4: this line is longer than the limit of 1 MiB"],
  [
    "it, in bytes",
    MEBIBYTE,
    (bytes) => withEventOf(bytes, "勇"),
    "4: this line is longer than the limit of 1 MiB",
  ],
  ["a time", 100, withMetadata("at"), "metadata.at must be text of at most 100"],
  ["a battle's id", 100, withMetadata("battleId"), "metadata.battleId must be text of at most 100"],
  [
    "a seed",
    200,
    (length) => edited((_, [start]) => Object.assign(start.data, { seed: "🎲".repeat(length) })),
    "data.seed can have at most 200 characters",
  ],
  [
    "nesting",
    32,
    (depth) => besideContent("[".repeat(depth) + "]".repeat(depth)),
    "2: the content is nested deeper than the limit of 32",
  ],
  [
    "a list",
    100_000,
    (length) =>
      edited(({ species: [first] }) => {
        first.moves = Array(length).fill("tackle");
        first.learnset = { 2: Array(50_000).fill("tackle") };
      }),
    "2: the content has a list over the limit of 100,000 items",
  ],
  [
    "a table",
    20_000,
    (length) =>
      edited(({ moves }) => {
        // Brackets and escapes in text must not be taken for structure.
        while (moves.length < length) moves.push({ ...moves[0], id: `[{"${moves.length}`, name: "\\" });
      }),
    "moves can have at most 20,000 entries",
  ],
])("holds %s to %i", async (_, limit, fileWith, message) => {
  expect(await eventsIn(fileWith(limit))).toHaveLength(eventLines.length);
  await expect(eventsIn(fileWith(limit + 1))).rejects.toThrow(message);
});

it("takes no long line for content just because it says hash", async () => {
  const event = withEventOf(2 * MEBIBYTE).replace('{"note":', '{"kind":"hash","note":');
  await expect(eventsIn(event)).rejects.toThrow("4: this line is longer than the limit of 1 MiB");
  const first = `{"hash":"${"x".repeat(MEBIBYTE)}"}\n`;
  await expect(eventsIn(first)).rejects.toThrow("1: this line is longer than the limit of 1 MiB");
});

it.each([
  ["never ends", Array(10_000).fill(Buffer.alloc(MEBIBYTE, "x"))],
  ["ends just too late", [...Array(64).fill(Buffer.alloc(MEBIBYTE, "x")), Buffer.from("xx\n")]],
])("stops reading a line that %s", async (_, chunks) => {
  await expect(eventsIn(chunks)).rejects.toThrow("1: this line is longer than the limit of 64 MiB");
});

describe("a long content line of rubbish", () => {
  const lists = (item) => listOf(20, listOf(30_000, item));
  const [species] = partsOf(clean).content.content.species;
  const inEntry = "2: an entry of the content's species is over the limit of 100,000 values";
  const outside = "2: the content outside its tables is over the limit of 100,000 values";

  it.each([
    [
      "empty entries",
      `{"species":${listOf(400_000, "{}")}}`,
      "2: the content is not valid: species[0].id is missing",
    ],
    [
      "them after a good one",
      `{"species":[${JSON.stringify(species)},${listOf(400_000, "{}").slice(1)}}`,
      "species[1].id is missing",
    ],
    ["lists as entries", `{"species":${lists("{}")}}`, "species[0] must be a set of keys and values"],
    ["objects in one entry", `{"species":[{"moves":${lists("{}")}}]}`, inEntry],
    ["numbers in one entry", `{"species":[{"moves":${lists("0")}}]}`, inEntry],
    ["empty texts in one entry", `{"species":[{"moves":${lists('""')}}]}`, inEntry],
    ["an entry that never closes", `{"species":[{"moves":${lists("{}")}`, inEntry],
    ["an unknown key", `{"other":${lists("[]")}}`, outside],
    ["a table that is no list", `{"species":{"a":${lists("{}")}}}`, outside],
    ["an endless opening", "[".repeat(2 * MEBIBYTE), "2: the content is nested deeper than the limit of 32"],
  ])("is refused without being parsed when it has %s", async (_, content, message) => {
    const parse = vi.spyOn(JSON, "parse");
    try {
      const file = withContentLine(`{"content":${content},"hash":""}`);
      await expect(eventsIn(file)).rejects.toThrow(message);
      expect(Math.max(...parse.mock.calls.map(([text]) => text.length))).toBeLessThan(MEBIBYTE / 10);
    } finally {
      parse.mockRestore();
    }
  });

  it("is called bad JSON when it is that", async () => {
    const file = withContentLine(`{"hash":"","content":{"species":[{oops},"${"x".repeat(MEBIBYTE)}"]}}`);
    await expect(eventsIn(file)).rejects.toThrow("2: this line is not valid JSON");
  });
});
