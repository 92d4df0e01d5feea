/**
 * Logs that released rules wrote. Between them they hold every event and command, so a change to those rules, or
 * to the engine under them, fails here. They are never regenerated: new rules get logs of their own.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assertVerifies, collect, letBotPlay, logText, packsOf, REPOSITORY, savesIn } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import {
  beatsAt,
  findGame,
  narrateAt,
  promptAt,
  readLog,
  sceneAt,
  stepsOf,
  verifyLog,
} from "../packages/core/src/index.ts";
import { games } from "../packages/games/src/index.ts";
import { casesInSchemas, casesOfEvent } from "./event-cases.ts";
import { readSchemas, schemasAsPinned, withSharedInPlace } from "./released-schemas.ts";

/** The game, its rules and the format of its logs, oldest first. */
const RELEASED = [
  ["pokemon", 1, 1],
  ["knight", 1, 1],
  ["swingy", 1, 1],
  ["league", 1, 1],
  ["knight", 2, 1],
  ["pokemon", 1, 2],
  ["knight", 2, 2],
  ["swingy", 1, 2],
  ["league", 2, 2],
];

const folderOf = (rules, format) => join(REPOSITORY, `test/fixtures/format-${format}/rules-${rules}`);
const logsIn = (folder, id) => readdirSync(folder).filter((file) => file.startsWith(`${id}-`));

async function casesHeldBy([id, rules, format]) {
  const folder = folderOf(rules, format);
  const held = new Set();
  for (const file of logsIn(folder, id)) {
    const { pages } = await readLog([readFileSync(join(folder, file))], file, games);
    for (const each of (await collect(pages)).flatMap(casesOfEvent)) held.add(each);
  }
  return held;
}

/** Where `today` allows less than `released`. Keys, words, events and commands may be added, lists may get longer, and a key may become optional. */
function lostFrom(released, today, place = "") {
  if (typeof released !== "object" || released === null) return released === today ? [] : [place];
  if (typeof today !== "object" || today === null) return [place];
  if (/\.(enum|anyOf|commands|allows)$/.test(place) && Array.isArray(released)) {
    const isKept = (was) => today.some((now) => lostFrom(was, now).length === 0);
    return released.flatMap((was, index) => (isKept(was) ? [] : `${place}.${index}`));
  }
  if (place.endsWith(".required") && Array.isArray(today))
    return today.flatMap((key, index) => (released.includes(key) ? [] : `${place}.${index}`));
  const mayGrow = /\.(properties|events|definitions)$/.test(place);
  const keys = Object.keys(mayGrow ? released : { ...today, ...released }).filter((key) => key !== "allOf");
  const isRaised = (key) => key === "maxItems" && today[key] > released[key];
  return [
    ...keys.flatMap((key) => (isRaised(key) ? [] : lostFrom(released[key], today[key], `${place}.${key}`))),
    ...variantRulesIn(today, released)
      .filter((rule) => !variantRulesIn(released, released).includes(rule))
      .map((rule) => `${place}: ${rule}`),
  ];
}

/** What a tagged union forbids or requires. A rule about a new variant or a new key refuses nothing that was allowed. */
function variantRulesIn({ allOf = [] }, { properties = {} }) {
  return allOf.flatMap((rule) => {
    const [[tag, { enum: variants }]] = Object.entries(rule.if.properties);
    if (!Object.keys(rule.then.properties ?? {}).every((key) => key in properties)) return [];
    const released = variants.filter((variant) => properties[tag].enum.includes(variant));
    return released.map((variant) => `${variant} ${JSON.stringify(rule.then)}`);
  });
}

test("a schema that has only grown has lost nothing, and one that asks for more has", () => {
  const schema = { properties: { kind: { enum: ["a", "b"] } }, required: ["kind"] };
  const lost = (changes) => lostFrom(schema, { ...schema, ...changes });
  expect(lost({ properties: { kind: { enum: ["c", "b", "a"] }, size: {} } })).toEqual([]);
  expect(lost({ required: [] })).toEqual([]);
  expect(lost({ properties: { kind: { enum: ["a"] } } })).toEqual([".properties.kind.enum.1"]);
  expect(lost({ required: ["kind", "size"], maxProperties: 2 })).toEqual([".required.1", ".maxProperties"]);
  const requiring = (kind) => [
    { if: { properties: { kind: { enum: [kind] } } }, then: { required: ["size"] } },
  ];
  expect(lost({ allOf: requiring("c") })).toEqual([]);
  expect(lost({ allOf: requiring("a") })).toEqual([': a {"required":["size"]}']);
});

describe.each(RELEASED)("%s, rules %i, format %i", (id, rules, format) => {
  const game = findGame(games, id, rules);
  const folder = folderOf(rules, format);
  const files = logsIn(folder, id);
  const open = (file, known = games) => readLog([readFileSync(join(folder, file))], file, known);

  const released = readSchemas(join(folder, `${id}.schemas.json`), format);

  test("the schemas allow what they allowed when they were released, and no more unless the rules have grown", () => {
    const today = schemasAsPinned(game, format);
    expect(lostFrom(released, today)).toEqual([]);
    // The engine's events may grow under any rules.
    const events = Object.keys(game.schemas.events).map((type) => [type, today.events[type]]);
    if (game.rules === rules)
      expect({ ...today, events: { ...released.events, ...Object.fromEntries(events) } }).toEqual(released);
  });

  test("a new check on packs does not keep a log from opening", async () => {
    const checkContent = () => [{ severity: "error", path: [], message: "No longer allowed." }];
    expect(await verifyLog(await open(files[0], [{ ...game, checkContent }]))).toMatchObject({ ok: true });
  });

  test("the logs hold every event and command, with every field and every listed value", async () => {
    const wanted = casesInSchemas(withSharedInPlace(released), game);
    // What an earlier release's logs hold is not needed again, if the same code decides them.
    const earlier = RELEASED.filter((each) => each[2] < format && findGame(games, each[0], each[1]) === game);
    const held = await Promise.all([[id, rules, format], ...earlier].map(casesHeldBy));
    expect(wanted.filter((each) => !held.some((cases) => cases.has(each)))).toEqual([]);
    // New rules still show each type in logs of their own.
    if (earlier.every((each) => each[1] < rules))
      expect(wanted.filter((each) => !each.includes(".") && !held[0].has(each))).toEqual([]);
  });

  test.each(files)("%s verifies, can be shown, and is written back as it was", async (file) => {
    const verification = await verifyLog(await open(file));
    expect(verification.mismatch).toBeUndefined();
    expect(verification.head.game).toBe(game);
    for (const { before, event, after } of await collect(stepsOf(await open(file)))) {
      const shown = [narrateAt(before, event), beatsAt(before, event), sceneAt(after), promptAt(after)];
      expect(JSON.stringify(shown)).not.toMatch(/undefined|NaN/);
    }
    const recordsIn = (text) =>
      text
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(recordsIn(await logText(await open(file)))).toEqual(
      recordsIn(readFileSync(join(folder, file), "utf8")),
    );
  });

  test.each(files)("%s imports, and plays on under its own rules", async (file) => {
    const saves = savesIn();
    const session = await saves.import(() => open(file));
    // A host thinks at each answer, which takes much longer.
    await letBotPlay(session, game.host ? 2 : 30);
    const verification = await verifyLog(await saves.log(session.save));
    expect(verification.mismatch).toBeUndefined();
    expect(verification.head.game).toBe(game);
  });
});

describe("a League log whose starting bag is in the author's order, or sorted", () => {
  const textOf = (name) =>
    readFileSync(join(REPOSITORY, `test/fixtures/format-1/bag-order/${name}.jsonl`), "utf8");
  const open = (text) => readLog([new TextEncoder().encode(text)], "log", games);

  test.each(["as-written", "sorted", "trial"])("%s verifies, imports and plays on", async (name) => {
    const saves = savesIn();
    const session = await saves.import(() => open(textOf(name)));
    await letBotPlay(session, 2);
    await assertVerifies(await saves.log(session.save));
  });

  test("does not verify with one more potion in it", async () => {
    const richer = textOf("sorted").replace('{"item":"potion","count":5}', '{"item":"potion","count":6}');
    expect(await verifyLog(await open(richer))).toMatchObject({ ok: false, mismatch: { revision: 1 } });
  });
});

test("a League save of rules 1 adopts today's packs, and its log names the rules from there on", async () => {
  const file = join(REPOSITORY, "test/fixtures/format-1/bag-order/sorted.jsonl");
  const saves = savesIn();
  const { session } = await saves.fork(() => readLog([readFileSync(file)], file, games), {
    name: "old",
    at: 0,
  });
  const { game, pinned } = packsOf("league");
  await session.adopt(pinned, []);
  await letBotPlay(session, 3);
  await assertVerifies(await saves.log(session.save));
  const text = await logText(await saves.log(session.save));
  expect(text.match(/(?<="rules":)\d+/g).map(Number)).toEqual([1, game.rules]);
  const newer = new TextEncoder().encode(text.replace(`"rules":${game.rules}`, '"rules":99'));
  await expect(readLog([newer], "log", games).then(verifyLog)).rejects.toThrow(/version 99 .* newer than/);
});
