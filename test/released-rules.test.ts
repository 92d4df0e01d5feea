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
  engineEventSchemas,
  findGame,
  narrateAt,
  promptAt,
  readLog,
  sceneAt,
  stepsOf,
  verifyLog,
} from "../packages/core/src/index.ts";
import { games } from "../packages/games/src/index.ts";

const RELEASED = [
  ["pokemon", 1],
  ["knight", 1],
  ["swingy", 1],
  ["league", 1],
  ["knight", 2],
];

/** A place in an event or a command, and each value that its schema lists for it: `buy.kind=potion`. */
function casesIn({ properties = {}, anyOf = [], enum: values = [], type }, place) {
  const listed = { boolean: [true, false], null: [null] }[type] ?? values;
  return [
    place,
    ...listed.map((value) => `${place}=${value}`),
    ...anyOf.flatMap((branch) => casesIn(branch, place)),
    ...Object.entries(properties).flatMap(([key, schema]) => casesIn(schema, `${place}.${key}`)),
  ];
}

function casesOf(value, place) {
  if (typeof value !== "object" || value === null) return [place, `${place}=${value}`];
  return [place, ...Object.entries(value).flatMap(([key, member]) => casesOf(member, `${place}.${key}`))];
}

/** The schemas allow these, but the rules never give them. */
const IMPOSSIBLE = [
  /^ManaRestored.side=opponent$/,
  /^(Ball|Flee)\w+.side=opponent$/,
  /^BattleStarted.(player.wild|opponent.wild=false)/,
  /^DamageDealt.hit.category=status$/,
];

/** League has these parts in many events. Each of their cases is needed in only one. */
const withoutOwner = (place) => place.replace(/^.*\.(?=(source|health|build)\.)/, "");

/** Leaves out what only pack authors meet, and which is free to change. */
function constraintsOf(schemas) {
  const forAuthors = (key) => /^(description|default|x-(?!table$|refers-to$).*)$/.test(key);
  return JSON.parse(
    JSON.stringify(schemas, function (key, value) {
      const inSchema = typeof this.type === "string" || Array.isArray(this.enum);
      // A story's steps and tests hold themselves, and no release has them yet.
      if (["step", "story-test"].includes(value?.["x-shared"])) return value["x-shared"];
      return inSchema && forAuthors(key) ? undefined : value;
    }),
  );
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
  const mayGrow = /\.(properties|events)$/.test(place);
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

describe.each(RELEASED)("%s, rules %i", (id, rules) => {
  const game = findGame(games, id, rules);
  const folder = join(REPOSITORY, `test/fixtures/format-1/rules-${rules}`);
  const files = readdirSync(folder).filter((file) => file.startsWith(`${id}-`));
  const open = (file, known = games) => readLog([readFileSync(join(folder, file))], file, known);

  // Naming a picture is a second way to write it, which came with log format 2 and is no part of any rules.
  const released = JSON.parse(readFileSync(join(folder, `${id}.schemas.json`), "utf8"), (key, value) =>
    key === "pattern" && value.startsWith("^data:image/") ? `${value}|^sha256:[0-9a-f]{64}$` : value,
  );

  test("the schemas allow what they allowed when they were released, and no more unless the rules have grown", () => {
    const { events, ...others } = constraintsOf(game.schemas);
    const today = { ...others, events: { ...constraintsOf(engineEventSchemas), ...events } };
    expect(lostFrom(released, today)).toEqual([]);
    if (game.rules === rules)
      expect({ ...others, events: { ...released.events, ...events } }).toEqual(released);
  });

  test("a new check on packs does not keep a log from opening", async () => {
    const checkContent = () => [{ severity: "error", path: [], message: "No longer allowed." }];
    expect(await verifyLog(await open(files[0], [{ ...game, checkContent }]))).toMatchObject({ ok: true });
  });

  test("the logs hold every event and command, with every field and every listed value", async () => {
    const events = await Promise.all(files.map(async (file) => collect((await open(file)).pages)));
    const held = new Set(
      events
        .flat()
        .flatMap(({ type, data, metadata: { command } }) => [
          ...casesOf(data, type),
          ...(command ? casesOf(command, command.type) : []),
        ])
        .map(withoutOwner),
    );
    const wanted = [
      ...Object.entries(released.events),
      ...released.commands.map((schema) => [schema.properties.type.const, schema]),
    ].flatMap(([type, schema]) => casesIn(schema, type));
    const missing = wanted.filter((each) => !held.has(withoutOwner(each)));
    expect(missing.filter((each) => !IMPOSSIBLE.some((pattern) => pattern.test(each)))).toEqual([]);
  });

  test.each(files)("%s verifies, can be shown, and is written back as it was", async (file) => {
    const verdict = await verifyLog(await open(file));
    expect(verdict.mismatch).toBeUndefined();
    expect(verdict.head.game).toBe(game);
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
    const verdict = await verifyLog(await saves.log(session.save));
    expect(verdict.mismatch).toBeUndefined();
    expect(verdict.head.game).toBe(game);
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
