import { memoryStore, StoreError } from "@turnlog/store";
import { expect, test } from "vitest";
import { openSite, pass, refusal, siteWithPlayers, smallMatch, TOSS } from "./site.ts";

const secondsLeft = ({ deadline, now }) => Math.round((Date.parse(deadline) - Date.parse(now)) / 1000);

/** A store whose appends first wait for `gate.before`, which may throw. */
function gatedStore() {
  const store = memoryStore();
  const append = store.append.bind(store);
  const gate = { before: () => undefined };
  store.append = async (stream, ...rest) => {
    await gate.before(stream);
    return append(stream, ...rest);
  };
  return { store, gate };
}

test("it runs out on another server though the one that started it is gone", async () => {
  const store = memoryStore();
  const { stranger } = await openSite({ store, turnSeconds: 1000 });
  const { ash, close, id } = await smallMatch({ store, turnSeconds: 30 });
  await ash.choose(id, 1, TOSS);
  await close();
  pass(31);
  const over = await (await stranger.live(id)).until(({ status }) => status === "over");
  expect(over).toMatchObject({ winner: "player", ending: "timeout" });
  await stranger.verifiedLog(id);
});

test("it starts again with each step, refuses a late choice, and draws when neither has chosen", async () => {
  const { ash, misty, id } = await smallMatch({ turnSeconds: 30 });
  for (const step of [1, 2]) {
    pass(20);
    for (const seat of [ash, misty]) expect(await seat.choose(id, step, TOSS)).toMatchObject({ status: 200 });
  }
  pass(30);
  expect(await ash.choose(id, 3, TOSS)).toMatchObject(refusal(409, "wrong-step"));
  expect(await ash.state(id)).toMatchObject({ status: "over", winner: null, ending: "timeout", rated: true });
});

test("it expires a match that nobody joins", async () => {
  const { ash, misty } = await siteWithPlayers({ openSeconds: 60 });
  const { id } = (await ash.post("/matches", { team: "random" })).body;
  pass(60);
  await (await ash.live(id)).until(({ ending }) => ending === "expired");
  expect(await misty.post(`/matches/${id}/join`, { team: "random" })).toMatchObject(refusal(409, "not-open"));
  expect((await misty.get("/matches")).body.matches).toEqual([]);
  await misty.verifiedLog(id);
});

test("time with no server is nobody's, and the clock runs again afterwards", async () => {
  const { ash, misty, store, close, id } = await smallMatch({ turnSeconds: 30 });
  await ash.choose(id, 1, TOSS);
  await close();
  pass(600);
  const live = await misty.at((await openSite({ store })).url).live(id);
  expect(await live.until((state) => secondsLeft(state) === 30)).toMatchObject({ waitingFor: ["opponent"] });
  pass(30);
  expect(await live.until(({ ending }) => ending)).toMatchObject({ ending: "timeout", winner: "player" });
});

test("time in which the machine slept is nobody's", async () => {
  const { ash, id } = await smallMatch({ turnSeconds: 30, stallMilliseconds: undefined });
  pass(600);
  const { body } = await ash.choose(id, 1, TOSS);
  expect([body.chosen, secondsLeft(body)]).toEqual([TOSS, 30]);
});

test("time with a full disk is nobody's, and stops no clock but those whose writes failed", async () => {
  const { store, gate } = gatedStore();
  const { ash, misty, id, start } = await smallMatch({ store, turnSeconds: 30, report: () => undefined });
  const other = await start();
  gate.before = (stream) => {
    if (stream.endsWith(id)) throw new StoreError("The disk is full.");
  };
  for (const seconds of [20, 20]) {
    pass(seconds);
    expect(await ash.choose(id, 1, TOSS)).toMatchObject(refusal(503, "unavailable"));
  }
  gate.before = () => undefined;
  expect(await ash.choose(id, 1, TOSS)).toMatchObject({ status: 200, body: { chosen: TOSS } });
  expect(secondsLeft(await misty.state(id))).toBe(30);
  expect(await ash.choose(other, 1, TOSS)).toMatchObject(refusal(409, "wrong-step"));
});

test("time in which a write hung is nobody's", async () => {
  const { store, gate } = gatedStore();
  const { ash, misty, id } = await smallMatch({ store, turnSeconds: 30, stallMilliseconds: 25_000 });
  const live = await misty.live(id);
  await ash.choose(id, 1, TOSS);
  gate.before = async () => {
    gate.before = () => undefined;
    // The server goes on reading meanwhile, so only the write itself shows the outage.
    for (const seconds of [20, 20]) {
      pass(seconds);
      await new Promise((resolve) => setTimeout(resolve, 400));
    }
  };
  await misty.choose(id, 1, TOSS);
  await live.until((state) => state.step === 2 && secondsLeft(state) === 30);
  expect(await ash.choose(id, 2, TOSS)).toMatchObject({ status: 200, body: { status: "playing" } });
});
