import { memoryStore } from "@turnlog/store";
import { expect, test } from "vitest";
import { openSite, pass, refusal, siteWithPlayers, smallPack, TEAMS } from "./site.ts";
import { giveUpAfterATurn, startMatch } from "./visitor.ts";

const queue = async (visitor, team = "random", format = undefined) =>
  (await visitor.post("/queue", { team, format })).body;
const meOf = async (visitor) => (await visitor.get("/me")).body;
const small = (options) => siteWithPlayers({ packs: smallPack(), ...options });

test("it pairs those who want the same format and kind of team, and tells the one who waited", async () => {
  const { ash, misty, signUp } = await small();
  const [brock, gary] = [await signUp("Brock"), await signUp("Gary")];
  const live = await ash.stream("/me/live");
  const waiting = [await queue(ash, TEAMS[0]), await queue(brock), await queue(gary, TEAMS[0], "doubles")];
  expect(waiting).toEqual([{ match: null }, { match: null }, { match: null }]);
  await live.until((me) => me.queue?.format.id === "singles");
  const { match: id } = await queue(misty, TEAMS[1]);
  expect(await live.until(({ matches }) => matches.length > 0)).toMatchObject({
    queue: null,
    matches: [
      {
        id,
        status: "playing",
        rated: true,
        level: 100,
        players: { player: { name: "Ash" }, opponent: { name: "Misty" } },
      },
    ],
  });
  expect([await queue(ash, TEAMS[0]), (await meOf(ash)).queue]).toEqual([{ match: id }, null]);
  await giveUpAfterATurn(id, misty, ash);
  await ash.verifiedLog(id);
  expect(await queue(ash, TEAMS[0])).toEqual({ match: null });
});

test("a crowd on two servers is paired once each", async () => {
  const store = memoryStore();
  const sites = [
    await openSite({ store, packs: smallPack() }),
    await openSite({ store, packs: smallPack() }),
  ];
  const crowd = await Promise.all(
    Array.from({ length: 10 }, (_, index) => sites[0].signUp(`Player ${"abcdefghkm"[index]}`)),
  );
  await Promise.all(crowd.flatMap((each) => sites.map(({ url }) => queue(each.at(url)))));
  const counts = () => Promise.all(crowd.map(async (each) => (await meOf(each)).matches.length));
  await expect.poll(counts).toEqual(crowd.map(() => 1));
  expect((await crowd[0].get("/matches")).body.matches).toHaveLength(5);
});

test("ratings that are far apart meet only after a wait", async () => {
  const { ash, misty, signUp } = await small();
  for (const other of [misty, await signUp("Brock"), await signUp("Gary")])
    for (let count = 0; count < 3; count++)
      await giveUpAfterATurn(await startMatch(ash, other, TEAMS), other, ash);
  await queue(ash);
  expect(await queue(misty)).toEqual({ match: null });
  pass(5);
  await expect.poll(async () => (await meOf(misty)).matches).toMatchObject([{ rated: false }]);
});

test("nobody is paired with a player who has left, closed their page or fallen silent", async () => {
  const { ash, misty, signUp } = await small();
  const brock = await signUp("Brock");
  await queue(ash);
  await ash.send("DELETE", "/queue");
  expect(await queue(misty)).toEqual({ match: null });
  pass(16);
  expect(await queue(brock)).toEqual({ match: null });
  const live = await brock.stream("/me/live");
  for (const seconds of [10, 10, 10]) {
    pass(seconds);
    await new Promise((resolve) => setTimeout(resolve, 600));
  }
  expect([(await meOf(misty)).queue, (await meOf(brock)).queue]).toEqual([null, expect.any(Object)]);
  live.leave();
  await new Promise((resolve) => setTimeout(resolve, 600));
  expect(await queue(ash)).toEqual({ match: null });
});

test("another server starts a match whose server died after pairing it", async () => {
  const store = memoryStore();
  const append = store.append.bind(store);
  store.append = (stream, ...rest) =>
    stream.includes("-match-") ? Promise.reject(new Error("Killed")) : append(stream, ...rest);
  const { ash, misty, close } = await small({ store, report: () => undefined });
  await queue(ash);
  expect(await queue(misty)).toMatchObject({ code: "internal" });
  await close();
  store.append = append;
  const { url } = await openSite({ store, packs: smallPack() });
  await expect.poll(async () => (await meOf(ash.at(url))).matches).toMatchObject([{ status: "playing" }]);
});

test("a challenge reaches only its player, who can decline it", async () => {
  const { ash, misty, signUp } = await small();
  const brock = await signUp("Brock");
  expect(await ash.post("/matches", { team: "random", challenge: "Nobody" })).toMatchObject(
    refusal(404, "not-found"),
  );
  const { id } = (await ash.post("/matches", { team: "random", challenge: " misty" })).body;
  expect([(await meOf(misty)).invitations, (await meOf(brock)).invitations]).toMatchObject([
    [{ id, rematchOf: null }],
    [],
  ]);
  expect(await brock.post(`/matches/${id}/join`, { team: "random" })).toMatchObject(refusal(409, "not-open"));
  expect(await brock.post(`/matches/${id}/decline`)).toMatchObject(refusal(403, "not-seated"));
  await misty.post(`/matches/${id}/decline`);
  expect([(await ash.state(id)).ending, (await meOf(misty)).invitations]).toEqual(["declined", []]);
});

test("an offer of a rematch is an invitation until it is answered", async () => {
  const { ash, misty } = await small();
  const id = await startMatch(ash, misty, TEAMS);
  await giveUpAfterATurn(id, misty, ash);
  const offer = async () => (await ash.post(`/matches/${id}/rematch`)).body.id;
  await misty.post(`/matches/${await offer()}/decline`);
  expect((await ash.state(id)).rematch).toBeNull();
  const next = await offer();
  expect((await meOf(misty)).invitations).toMatchObject([{ id: next, rematchOf: id }]);
  await misty.post(`/matches/${id}/rematch`);
  expect([(await meOf(misty)).invitations, (await ash.state(id)).rematch]).toEqual([
    [],
    { id: next, by: "player", accepted: true },
  ]);
});

test("a random team meets only a random team", async () => {
  const { ash, misty } = await small();
  for (const [first, second] of [
    ["random", TEAMS[0]],
    [TEAMS[0], "random"],
  ]) {
    const { id } = (await ash.post("/matches", { team: first })).body;
    expect(await misty.post(`/matches/${id}/join`, { team: second, adjustLevel: true })).toMatchObject(
      refusal(409, "not-open"),
    );
  }
});
