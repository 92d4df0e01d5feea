import { pinContent, readLog, startsAnswer, verifyLog } from "@turnlog/core";
import { currentGames, games } from "@turnlog/games";
import { APPEND_LIMIT_BYTES, memoryStore } from "@turnlog/store";
import { botSave, collect, factsOf, letBotPlay, logText, savesIn } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const sourceOf = (text) => () => readLog([Buffer.from(text)], "x.jsonl", games);
const forged = (text) => text.replace(/(.*)"damage":\d+/s, '$1"damage":999');

async function played(game, prompts) {
  const saves = savesIn();
  const session = await botSave(saves, { name: "ash", game, prompts, seed: "7" });
  const open = () => saves.log(session.save);
  return { saves, session, open, text: await logText(await open()) };
}

describe.each(currentGames.map(({ id }) => id))("copying a log of %s", (game) => {
  it("imports the same events, times and ids, and plays on as the original does", async () => {
    const { session, open, text } = await played(game, 20);
    const elsewhere = savesIn();
    const copy = await elsewhere.import(sourceOf(text));
    expect(await logText(await elsewhere.log(copy.save))).toBe(text);
    for (const each of [session, copy]) await letBotPlay(each, 40);
    expect(await factsOf(await elsewhere.log(copy.save))).toEqual(await factsOf(await open()));
  });

  it("forks at every revision, going back from inside an answer, and leaves the original alone", async () => {
    const { saves, session: original, open, text } = await played(game, game === "league" ? 3 : 15);
    const events = await collect((await open()).pages);
    const ends = events.filter(
      ({ revision }) => !events[revision + 1] || startsAnswer(original.head.game, events[revision + 1]),
    );
    expect(ends.length).toBeLessThan(events.length);
    for (const { revision: at } of events) {
      const { session, kept } = await saves.fork(open, { name: `at ${at}`, at });
      expect(kept).toBe(ends.findLast(({ revision }) => revision <= at).revision);
      expect(await collect((await saves.log(session.save)).pages)).toEqual(events.slice(0, kept + 1));
    }
    expect(await logText(await open())).toBe(text);
  });

  it("keeps the dice in a fork, unless it is given a seed, and verifies either way", async () => {
    const { saves, open } = await played(game, 40);
    const original = await factsOf(await open());
    const playedOn = async (name, seed) => {
      const { session } = await saves.fork(open, { name, at: 1, seed });
      await letBotPlay(session, 60);
      expect(await verifyLog(await saves.log(session.save))).toMatchObject({
        ok: true,
        reseedings: seed ? 1 : 0,
      });
      return factsOf(await saves.log(session.save));
    };
    expect((await playedOn("same")).slice(0, original.length)).toEqual(original);
    const [one, other] = [await playedOn("one", "8"), await playedOn("other", "9")];
    const after = one.findIndex(({ type }) => type === "Reseeded") + 1;
    expect(one[after - 1].data).toEqual({ seed: "8" });
    expect(one.slice(after)).not.toEqual(other.slice(after));
  });
});

describe("an import", () => {
  it("writes nothing for a log that is forged, cut or named like a save", async () => {
    const { saves, text } = await played("pokemon", 30);
    const before = await collect(saves.store.readAll());
    await expect(saves.import(sourceOf(forged(text)), "new")).rejects.toThrow("departs from the rules");
    await expect(saves.import(sourceOf(text.slice(0, -9)), "new")).rejects.toThrow("cut short");
    await expect(saves.import(sourceOf(text))).rejects.toThrow('already a save called "ash"');
    await expect(saves.import(sourceOf(text), "x".repeat(41))).rejects.toThrow("at most 40 characters");
    expect(await collect(saves.store.readAll())).toEqual(before);
  });

  it("makes no save when the file is changed between its two readings", async () => {
    const { text } = await played("pokemon", 30);
    const saves = savesIn();
    const versions = [text, forged(text)];
    await expect(saves.import(() => sourceOf(versions.shift())())).rejects.toThrow("departs from the rules");
    expect(await saves.catalogue.list()).toEqual([]);
  });

  it("writes a long log in pieces, and shows no save if one of them fails", async () => {
    const { text } = await played("pokemon", 1500);
    const store = memoryStore();
    const sizes = [];
    let piecesAllowed = 1;
    const append = (stream, expected, events) => {
      if (stream.startsWith("turnlog-save-") && sizes.push(JSON.stringify(events).length) > piecesAllowed) {
        return Promise.reject(new Error("The disk is full."));
      }
      return store.append(stream, expected, events);
    };
    const saves = savesIn({ ...store, append });
    await expect(saves.import(sourceOf(text))).rejects.toThrow("The disk is full.");
    expect(await saves.catalogue.list()).toEqual([]);

    piecesAllowed = Number.POSITIVE_INFINITY;
    const { save } = await saves.import(sourceOf(text));
    expect(await logText(await saves.log(save))).toBe(text);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(APPEND_LIMIT_BYTES);
  });

  it("lets only one of two racing imports have the name", async () => {
    const { text } = await played("pokemon", 5);
    const store = memoryStore();
    const results = await Promise.allSettled([1, 2].map(() => savesIn(store).import(sourceOf(text))));
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await savesIn(store).catalogue.list()).toHaveLength(1);
  });

  it("brings along every content that the log has used", async () => {
    const { session, open } = await played("pokemon", 3);
    const content = structuredClone(session.head.pinned.content);
    for (const move of content.moves) move.power++;
    await session.adopt(pinContent(content), ["/home/ash/mine.yaml"]);
    await letBotPlay(session, 20);
    const text = await logText(await open());
    expect(text.match(/^\{"hash"/gm)).toHaveLength(2);
    expect(text).not.toContain("mine.yaml");

    const store = memoryStore();
    const { save } = await savesIn(store).import(sourceOf(text));
    const verdict = await verifyLog(await savesIn(store).log(save));
    expect(verdict).toMatchObject({ ok: true, packChanges: 1, head: { pinned: { content } } });
  });
});

describe("a fork", () => {
  it.each([-1, 0.5, 1000])("is refused at revision %s", async (at) => {
    const { saves, open } = await played("pokemon", 3);
    await expect(saves.fork(open, { name: "x", at })).rejects.toThrow(
      `There is no revision ${at}: "ash" has revisions 0 to 3.`,
    );
  });

  it("rescues the whole part of a damaged log, but not a forged part", async () => {
    const { saves, text } = await played("pokemon", 30);
    const { kept } = await saves.fork(sourceOf(text.slice(0, -9)), { name: "rescued", at: 5 });
    expect(kept).toBe(5);
    const cheat = sourceOf(text.replace(/"damage":\d+/, '"damage":999'));
    await expect(saves.fork(cheat, { name: "cheat", at: 40 })).rejects.toThrow("departs from the rules");
  });
});
