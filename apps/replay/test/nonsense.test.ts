/** Logs whose events each fit their schema, but which no game could have produced. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pinContent, TurnlogError } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { runsFor, scratchFolder } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze, diff, exportLog, fork, importLog, show, state, stats, verify } from "../src/index.ts";
import { botLog, contextWith, eventsIn, leavesOf, outputOf, partsOf, renumbered } from "./logs.ts";

const HOSTILE = "\u001b[2J\u001b]0;x\u0007\u009b31m\r";
const UNPRINTABLE = /(?!\n)\p{Cc}/u;

/** Each command's output, or else the error that it ends with. */
async function runEverything(file, original) {
  const commands = [
    (context) => show("-", {}, context),
    (context) => show("-", { battle: 1 }, context),
    (context) => state("-", {}, context),
    (context) => stats("-", {}, context),
    (context) => verify("-", context),
    (context) => analyze("-", { samples: 2 }, context),
    (context) => diff("-", original, context),
    (context) => exportLog("-", {}, context),
    (context) => importLog("-", {}, context),
    (context) => fork("-", { at: 5, save: "fork" }, context),
  ];
  const results = [];
  for (const command of commands) {
    const context = contextWith(file);
    const error = await command(context).catch((thrown) => thrown);
    results.push({ output: context.output, error });
  }
  return results;
}

function savedAs(file) {
  const path = join(scratchFolder(), "original.jsonl");
  writeFileSync(path, file);
  return path;
}

/** Sets a value if the event's schema allows it there. */
function setIfValid(game, event, { holder, key }, value) {
  const old = holder[key];
  holder[key] = value;
  if (!game.validators.events.get(event.type)(event.data)) holder[key] = old;
}

describe.each(currentGames.map((game) => [game.id, game]))("a senseless log of %s", (id, game) => {
  it("gives every command harmless output or a clear error", async () => {
    const file = await botLog(id, 40);
    const original = savedAs(file);
    const anywhere = fc.noBias(fc.nat());
    const values = fc.constantFrom(
      0,
      1,
      99,
      1e6,
      Number.MAX_SAFE_INTEGER,
      -1,
      "",
      "nobody",
      "__proto__",
      "constructor",
      null,
      HOSTILE,
    );
    const edits = fc.array(
      fc.tuple(fc.constantFrom("drop", "copy", "set", "set"), anywhere, anywhere, values),
      { minLength: 3, maxLength: 40 },
    );
    await fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const parts = partsOf(file);
        const [start, ...events] = parts.events;
        for (const [kind, at, other, value] of list) {
          const event = events[at % events.length];
          const leaves = leavesOf(event.data);
          if (kind === "drop") events.splice(at % events.length, 1);
          else if (kind === "copy") events.splice(other % events.length, 0, structuredClone(event));
          else if (leaves.length > 0) setIfValid(game, event, leaves[other % leaves.length], value);
        }
        const senseless = renumbered({ ...parts, events: [start, ...events] });
        expect(await eventsIn(senseless)).toHaveLength(events.length + 1);
        for (const { error } of await runEverything(senseless, original)) {
          if (error !== undefined) expect(error).toBeInstanceOf(TurnlogError);
        }
      }),
      runsFor(id, fc.readConfigureGlobal().numRuns / 3),
    );
  });

  it("sends no escape code from any of its text to the terminal", async () => {
    const file = await botLog(id, 40);
    const parts = partsOf(file);
    parts.header.save = HOSTILE;
    parts.events[0].data.seed = HOSTILE;
    for (const event of parts.events.slice(1)) {
      for (const leaf of leavesOf(event.data))
        if (leaf.key === "name") setIfValid(game, event, leaf, HOSTILE);
    }
    for (const leaf of leavesOf(parts.content.content)) if (leaf.key === "name") leaf.holder.name = HOSTILE;
    parts.content.hash = pinContent(parts.content.content).hash;
    parts.events[0].data.content = parts.content.hash;

    const results = await runEverything(renumbered(parts), savedAs(file));
    expect(results[0].output).toContain("\ufffd[2J");
    for (const { output } of results) expect(output.match(UNPRINTABLE)?.[0]).toBeUndefined();
  });
});

it("says where a log stops making sense, after showing what came before", async () => {
  const parts = partsOf(await botLog());
  const start = parts.events.find(({ type }) => type === "BattleStarted");
  start.data.player.moves = ["hyper-beam"];
  const context = contextWith(renumbered(parts));
  await expect(show("-", {}, context)).rejects.toThrow(
    `The log makes no sense at revision ${start.revision}: "hyper-beam" is not in`,
  );
  expect(context.output).toContain("Battle Start!");
});

it("does not let a second ending change a battle's result", async () => {
  const parts = partsOf(await botLog());
  const before = JSON.parse(await outputOf(stats, renumbered(parts), { json: true }));
  const end = parts.events.findIndex(({ type }) => type === "BattleEnded");
  parts.events.splice(end + 1, 0, { type: "BattleEnded", data: { winner: null }, metadata: {} });
  expect(JSON.parse(await outputOf(stats, renumbered(parts), { json: true })).record).toEqual(before.record);
});
