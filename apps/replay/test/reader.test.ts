import { contentError, findGame, pinContent, readLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { logText } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { botLog, eventsIn, fileOf, gameIds, logOf, partsOf } from "./logs.ts";

// The first answer gives a name in several scripts, so that every encoding has work to do.
const clean = (await botLog("pokemon", 8)).replace(
  /("name-trainer","name":|"TrainerCreated","data":\{"name":)"\w+"/g,
  '$1"Zoë 小智 🔥"',
);
const lines = clean.trimEnd().split("\n");
const count = lines.length - 2;

function edited(change) {
  const parts = partsOf(clean);
  change(parts);
  return fileOf(parts);
}

function reversedKeys(value) {
  if (Array.isArray(value)) return value.map(reversedKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, each]) => [key, reversedKeys(each)]),
  );
}

function inChunks(bytes, size) {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
}

describe("a log that was saved another way", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const windows = clean.replaceAll("\n", "\r\n");

  it.each([
    ["a byte order mark", `\ufeff${clean}`],
    ["two byte order marks", `\ufeff\ufeff${clean}`],
    ["CRLF", windows],
    ["blank lines", `\n \r\n${lines.join("\n\n\t\n")}\n\n  `],
    ["reordered keys", lines.map((line) => JSON.stringify(reversedKeys(JSON.parse(line)))).join("\n")],
    ["no final newline", clean.trimEnd()],
    ["UTF-16 from PowerShell", utf16(`\ufeff${windows}`)],
    ["big-endian UTF-16", utf16(`\ufeff${clean}`).swap16()],
  ])("reads the same with %s, however its bytes arrive", async (_, file) => {
    const expected = partsOf(clean).events;
    expect(expected[1].data.name).toBe("Zoë 小智 🔥");
    expect(await eventsIn(file)).toEqual(expected);
    const bytes = Buffer.from(file);
    expect(await eventsIn([bytes.subarray(0, 1), ...inChunks(bytes.subarray(1), 61)])).toEqual(expected);
  });

  it.each(gameIds)("is written back byte for byte: %s", async (game) => {
    const file = await botLog(game);
    expect(await logText(await logOf(file))).toBe(file);
  });

  it("comes in small pages even from one huge chunk", async () => {
    const file = await botLog("pokemon", 400);
    const sizes = [];
    for await (const page of (await logOf(file)).pages) sizes.push(page.length);
    expect(Math.max(...sizes)).toBeLessThan(partsOf(file).events.length / 2);
  });
});

it("checks content once for the logs that share it, and again under other rules", async () => {
  const pokemon = findGame(games, "pokemon");
  const strict = { ...pokemon, checkPlayable: () => [contentError([], "it is too easy")] };
  const [first, second] = [await logOf(clean), await logOf(clean)];
  expect(second.start.pinned).toBe(first.start.pinned);
  await expect(readLog([Buffer.from(clean)], "x.jsonl", [strict])).rejects.toThrow("it is too easy");
});

describe("a bad log", () => {
  const without = (index) => lines.toSpliced(index, 1).join("\n");
  const withLine = (index, text) => `${lines.toSpliced(index, 0, text).join("\n")}\n`;
  const repinned = (change) =>
    edited(({ content, events }) => {
      change(content.content);
      content.hash = pinContent(content.content).hash;
      events[0].data.content = content.hash;
    });
  const editing = (revision, fields) => edited(({ events }) => Object.assign(events[revision], fields));
  const header = (fields) => edited((parts) => Object.assign(parts.header, fields));

  it.each([
    ["is empty", "", "1: the file is empty"],
    ["is blank", "\ufeff\n \n", "1: the file is empty"],
    ["is prose", "Dear diary\n", "1: this is not a Turnlog log"],
    ["is other JSON", '{"name":"x"}\n', "1: this is not a Turnlog log"],
    ["is compressed", Buffer.from([0x1f, 0x8b, 8, 0, 10]), "1: this is a gzip archive, not a log"],
    ["is a zip", Buffer.from("PK\x03\x04\x14\0"), "1: this is a zip archive, not a log"],
    ["is a picture", Buffer.from("89504e470d0a1a0a", "hex"), "1: this is a PNG image, not a log"],
    [
      "is a store that comes byte by byte",
      inChunks(Buffer.from("SQLite format 3\0\x10\0"), 1),
      "such as a Turnlog store, not a log",
    ],
    ["is of no known kind", Buffer.from([0xc3, 0x28, 10]), "1: this line is not UTF-8 text"],
    ["is UTF-16 with no mark", Buffer.from(clean, "utf16le"), "1: this line is not UTF-8 text"],
    ["is indented", JSON.stringify(JSON.parse(lines[0]), null, 2), "one JSON object on each line"],
    ["has bare carriage returns", lines.join("\r"), "one JSON object on each line"],
    ["is in Latin-1", Buffer.from(`${lines[0]}\n"é"\n`, "latin1"), "2: this line is not UTF-8 text"],
    ["has a newer format", header({ turnlog: 3 }), "1: this log has format 3, which is newer"],
    ["has a format that is text", header({ turnlog: "1" }), '1: "turnlog" in the header must be a whole'],
    ["has an unknown game", header({ game: "chess" }), '1: There is no game called "chess"'],
    ["has no count", header({ events: undefined }), '1: "events" in the header must be a whole'],
    [
      "has newer rules",
      edited(({ events }) => Object.assign(events[0].data, { rules: 9 })),
      "3: This was played by version 9",
    ],
    [
      "starts another game",
      edited(({ events }) => Object.assign(events[0].data, { game: "go" })),
      '3: the header says "pokemon"',
    ],
    ["has a broken line", withLine(5, '{"revision":'), "6: this line is not valid JSON"],
    ["has a line that is no object", withLine(5, "[]"), "6: this line is not a JSON object"],
    ["lacks an event", without(5), "6: expected revision 3 but found 4: an event is missing"],
    ["repeats an event", withLine(5, lines[4]), "6: expected revision 3 but found 2: an event is repeated"],
    ["has an event too early", withLine(4, lines[5]), "5: expected revision 2 but found 3"],
    ["has a revision that is text", editing(2, { revision: "2" }), '5: expected revision 2, but "revision"'],
    [
      "has an unknown type",
      editing(2, { type: "Cheated" }),
      '5: at revision 2, "Cheated" is not an event type',
    ],
    ["has the type __proto__", editing(2, { type: "__proto__" }), '"__proto__" is not an event type'],
    [
      "has a wrong field",
      editing(1, { data: { name: 7 } }),
      "4: at revision 1, in TrainerCreated, data.name must be text",
    ],
    ["has an extra field", editing(1, { data: { name: "a", age: 10 } }), "data.age is not a known field"],
    [
      "has an unknown command",
      editing(1, { metadata: { command: { type: "win" } } }),
      '"win" is not a command',
    ],
    ["starts twice", editing(1, { type: "GameStarted" }), "4: at revision 1, GameStarted must be the first"],
    [
      "has more events than it counts",
      header({ events: 3 }),
      "6: the header counts 3 events, but there are more",
    ],
    ["is two logs", clean + clean, `${lines.length + 1}: a second log starts here`],
    ["has rubbish at its end", `${clean}\u001a`, `${lines.length + 1}: this line is not valid JSON`],
    ["is cut at a line's end", without(-1), `cut short: it ends after ${count - 1} of its ${count} events`],
    ["is cut inside a line", clean.slice(0, -9), `${lines.length}: the log is cut short`],
    ["is cut inside its header", clean.slice(0, 20), "1: the log is cut short"],
    [
      "is cut inside a character",
      Buffer.from(clean).subarray(0, Buffer.from(clean).indexOf("智") + 1),
      "4: the log is cut short",
    ],
    ["lacks its content", without(1), /2: the content \w{64} is not in the log before its first use/],
    [
      "has changed content",
      edited(({ content }) => content.content.moves[0].power++),
      "2: the content does not match its hash",
    ],
    [
      "has false content that it never uses",
      withLine(4, lines[1].replace(/\w{64}/, "0".repeat(64))),
      "5: the content does not match",
    ],
    [
      "has content that breaks the schema",
      repinned(({ moves }) => Object.assign(moves[0], { power: -1 })),
      "2: the content is not valid: moves[0].power must be at least",
    ],
    [
      "has content with a dangling reference",
      repinned(({ moves }) => Object.assign(moves[0], { type: "cosmic" })),
      'names the unknown type "cosmic"',
    ],
    [
      "has content that the rules cannot run on",
      repinned(({ leaders }) => leaders.splice(0)),
      "2: the content is not valid: There is no leader",
    ],
  ])("says where and why when it %s", async (_, file, message) => {
    const reading = eventsIn(file);
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toThrow(/^x\.jsonl:\d+: /);
  });

  it("quotes only the start of a huge value", async () => {
    const error = await eventsIn(editing(1, { type: "x".repeat(100_000) })).catch((thrown) => thrown);
    expect(error.message).toMatch(/^x\.jsonl:4: at revision 1, "x{400,500}\.\.\.$/);
  });

  it("gives every whole event before the error", async () => {
    const seen = [];
    const reading = async () => {
      for await (const page of (await logOf(clean.slice(0, -9))).pages) seen.push(...page);
    };
    await expect(reading()).rejects.toThrow("cut short");
    expect(seen).toEqual(partsOf(clean).events.slice(0, -1));
  });
});
