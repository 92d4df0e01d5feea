import { collect } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { followed, idsOf } from "../../packages/store/test/events.ts";
import { opened, POSTGRES, SQLITE } from "../../packages/store/test/stores.ts";
import { attacksIn, expectUnbrokenRun, sized, userOf, verifiedSave } from "./evidence.ts";

const RACERS = [0, 1, 2, 3, 4, 5, 6, 7];
const ROUNDS = sized("TURNLOG_TEST_ROUNDS", 20);
const BOTS = sized("TURNLOG_TEST_BOTS", 6);
const BOT_TURNS = 200;
const BEHIND = /has moved on somewhere else/g;

/** Follows everything. The function that it returns checks that all was seen once, in order. */
async function followerOf(address) {
  const store = await opened(address);
  let all = null;
  const following = followed(store, undefined, (seen) => all && seen.at(-1)?.id === all.at(-1));
  return async () => {
    all = idsOf(await collect(store.readAll()));
    const seen = idsOf(await following);
    expect(seen.join()).toBe(all.join());
    expect(new Set(all).size).toBe(all.length);
    return all.length;
  };
}

for (const kind of [SQLITE, POSTGRES]) {
  describe.skipIf(kind.missing)(`eight processes on ${kind.name}`, () => {
    test("answering one question at once: one is played and seven are told, every time", async () => {
      const address = await kind.create();
      const user = userOf(address);
      await user.run("play --save a --seed 1", "Ash\nCharmander\n\n");
      const expectAllSeen = await followerOf(address);
      const racers = RACERS.map(() => user.start("play --save a"));
      const everyoneAsked = () => Promise.all(racers.map((racer) => racer.sees(/^> /m)));
      const told = () => racers.flatMap(({ stdout }) => stdout.match(BEHIND) ?? []).length;
      await everyoneAsked();
      const before = await verifiedSave(address, "a");

      for (let round = 1; round <= ROUNDS; round++) {
        for (const racer of racers) racer.type(round % 2 === 1 ? "train" : "leave");
        await everyoneAsked();
        expect(told()).toBe(7 * round);
      }
      expect((await verifiedSave(address, "a")).turns).toBe(before.turns + ROUNDS);
      await expectAllSeen();
    });

    test("starting one name in a new store: one wins, and the rest are told of its seed", async () => {
      const address = await kind.create();
      const user = userOf(address);
      const expectAllSeen = await followerOf(address);
      const runs = await Promise.all(
        RACERS.map((seed) => user.run(`play --save a --seed ${seed} --auto 30`)),
      );
      const save = await verifiedSave(address, "a");
      const [winner] = runs.splice(Number(save.seed), 1);
      expect([winner.status, save.turns, attacksIn(winner.stdout)]).toEqual([0, 30, save.attacks]);
      const loser = { status: 1, stdout: "", stderr: expect.stringContaining(`has the seed "${save.seed}"`) };
      expect(runs).toEqual(Array(7).fill(loser));
      await expectAllSeen();
    });

    test("playing one save as fast as they can: every turn is played once, and shown once", async () => {
      const address = await kind.create();
      const user = userOf(address);
      const expectAllSeen = await followerOf(address);
      const runs = await Promise.all(
        RACERS.map(() => user.run(`play --save a --seed 1 --auto ${5 * ROUNDS}`)),
      );
      expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(8).fill([0, ""]));
      const screens = runs.map(({ stdout }) => stdout).join("");
      const save = await verifiedSave(address, "a");
      expectUnbrokenRun(save);
      expect(save.turns + (screens.match(BEHIND)?.length ?? 0)).toBe(8 * 5 * ROUNDS);
      expect(attacksIn(screens).sort()).toEqual(save.attacks.sort());
      await expectAllSeen();
    });
  });
}

describe.skipIf(POSTGRES.missing)(`${BOTS} bots on ${POSTGRES.name}`, () => {
  test("playing at once, they all verify afterwards", { timeout: 120_000 + BOTS * 10_000 }, async () => {
    const address = await POSTGRES.create();
    const user = userOf(address);
    const expectAllSeen = await followerOf(address);
    const names = Array.from({ length: BOTS }, (_, number) => `bot-${number}`);
    const runs = await Promise.all(
      names.map((name) => user.run(`play --save ${name} --seed ${name} --auto ${BOT_TURNS}`)),
    );
    expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(BOTS).fill([0, ""]));
    const spans = [];
    for (const [index, name] of names.entries()) {
      const save = await verifiedSave(address, name);
      expectUnbrokenRun(save);
      expect([save.turns, save.attacks]).toEqual([BOT_TURNS, attacksIn(runs[index].stdout)]);
      spans.push([save.events[0].metadata.at, save.events.at(-1).metadata.at]);
    }
    const playingAt = (time) => spans.filter(([first, last]) => first <= time && time <= last).length;
    const mostAtOnce = Math.max(...spans.map(([first]) => playingAt(first)));
    console.info("Bots:", { bots: BOTS, mostAtOnce, events: await expectAllSeen() });
  });
});
