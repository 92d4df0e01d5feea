import { advance, decideAt, describeMismatch, LogError, pinContent, verifyLog } from "@turnlog/core";
import { runsFor } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { botLog, fileOf, gameIds, leavesOf, logOf, partsOf, renumbered } from "./logs.ts";

const verdictOn = async (file) => verifyLog(await logOf(file));
const factsIn = (events) => events.map(({ type, data }) => ({ type, data }));

/** The game that a log's commands give, played afresh with no look at its events. */
async function playedAgain(file) {
  let { start: head } = await logOf(file);
  const events = [];
  for (const { metadata } of partsOf(file).events) {
    for (const event of metadata.command ? decideAt(head, metadata.command) : []) {
      events.push(event);
      head = advance(head, event);
    }
  }
  return events;
}

function otherValue(value, nudge, words) {
  if (typeof value === "number") return value + nudge;
  if (typeof value === "boolean") return !value;
  const others = words.filter((word) => word !== value);
  return others[Math.abs(nudge) % others.length];
}

describe.each(gameIds)("verifying %s", (game) => {
  it("accepts what was played", async () => {
    const file = await botLog(game);
    const { events } = partsOf(file);
    const commands = events.filter(({ metadata }) => metadata.command).length;
    expect(await verdictOn(file)).toMatchObject({
      ok: true,
      commands,
      head: { revision: events.length - 1 },
    });
  });

  it("fails when one value changes, unless the rules give that game too", async () => {
    const file = await botLog(game);
    const anywhere = fc.noBias(fc.nat());
    const nudges = fc.oneof(fc.constantFrom(1, -1), fc.integer({ min: 2, max: 1000 }));
    const changingOneValue = fc.asyncProperty(anywhere, anywhere, nudges, async (which, where, nudge) => {
      const parts = partsOf(file);
      const revision = 1 + (which % (parts.events.length - 1));
      const event = parts.events[revision];
      const leaves = leavesOf(event).filter(({ holder }) => holder !== event.metadata);
      const { holder, key } = leaves[where % leaves.length];
      // A value that the same field has elsewhere is the most likely to pass.
      const namesakes = leavesOf(parts.events)
        .filter((leaf) => leaf.key === key)
        .map((leaf) => leaf.holder[key]);
      holder[key] = otherValue(holder[key], nudge, [...new Set(namesakes), "other"]);

      const changed = fileOf(parts);
      const verdict = await verdictOn(changed).catch((error) => error);
      if (verdict instanceof LogError) expect(verdict.line).toBe(revision + 3);
      else if (verdict.ok) expect(await playedAgain(changed)).toEqual(factsIn(parts.events.slice(1)));
      else if (leavesOf({ command: event.metadata.command ?? {} }).some((leaf) => leaf.holder === holder)) {
        expect(verdict.mismatch.revision).toBeGreaterThanOrEqual(revision);
      } else expect(verdict.mismatch.revision).toBe(revision);
    });
    await fc.assert(changingOneValue, runsFor(game, 3 * fc.readConfigureGlobal().numRuns));
  });

  it("fails under another seed", async () => {
    const parts = partsOf(await botLog(game));
    parts.events[0].data.seed = "luckier";
    expect((await verdictOn(fileOf(parts))).ok).toBe(false);
  });
});

describe("a mismatch", async () => {
  const file = await botLog();
  const { events } = partsOf(file);
  const first = (type) => events.findIndex((event) => event.type === type);
  const hit = first("DamageDealt");
  const reseeded = { type: "Reseeded", data: { seed: "7" }, metadata: {} };

  async function mismatchAfter(change) {
    const parts = partsOf(file);
    change(parts.events, parts);
    return (await verdictOn(renumbered(parts))).mismatch;
  }

  it("names the revision, both events and the field", async () => {
    const { data } = events[hit];
    const mismatch = await mismatchAfter((all) => Object.assign(all[hit].data, { damage: 999 }));
    expect(describeMismatch(mismatch).split("\n")).toEqual([
      `The log departs from the rules at revision ${hit}.`,
      `  recorded:       DamageDealt ${JSON.stringify({ ...data, damage: 999 })}`,
      `  the rules give: DamageDealt ${JSON.stringify(data)}`,
      `  data.damage is 999, and should be ${data.damage}.`,
    ]);
  });

  it("is found when the log stops inside a commit", async () => {
    const mismatch = await mismatchAfter((all) => all.splice(hit));
    expect(mismatch).toEqual({ revision: hit, recorded: undefined, expected: factsIn(events)[hit] });
  });

  it.each([
    [
      "an event is added",
      4,
      (all) => all.splice(4, 0, { type: "GameWon", data: {}, metadata: {} }),
      "no new one is recorded",
    ],
    ["a command is removed", 1, (all) => delete all[1].metadata.command, "no new one is recorded"],
    [
      "a command is refused",
      1,
      (all) => Object.assign(all[1].metadata.command, { name: "" }),
      "A name cannot be empty",
    ],
    [
      "a command sits inside a commit",
      hit,
      (all) => Object.assign(all[hit].metadata, { command: { type: "train" } }),
      "has not ended",
    ],
    ["the dice change inside a commit", hit, (all) => all.splice(hit, 0, reseeded), "DamageDealt"],
    [
      "the packs change during a fight",
      first("BattleStarted") + 1,
      (all, { content }) =>
        all.splice(first("BattleStarted") + 1, 0, {
          type: "PacksChanged",
          data: { content: content.hash },
          metadata: {},
        }),
      "a fight or a scene is not over",
    ],
  ])("is found when %s", async (_, revision, change, reason) => {
    const mismatch = await mismatchAfter(change);
    expect(mismatch.revision).toBe(revision);
    expect(JSON.stringify(mismatch.expected)).toContain(reason);
  });

  it("is found when a move was made stronger, even with a hash to match", async () => {
    const mismatch = await mismatchAfter((all, { content }) => {
      for (const move of content.content.moves) move.power = Math.min(250, move.power * 5);
      content.hash = pinContent(content.content).hash;
      all[0].data.content = content.hash;
    });
    expect(mismatch).toMatchObject({ revision: hit, recorded: { type: "DamageDealt" } });
  });
});
