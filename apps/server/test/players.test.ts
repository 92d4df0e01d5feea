import { memoryStore } from "@turnlog/store";
import { expect, test } from "vitest";
import { creature, openSite, refusal, siteWithPlayers, smallMatch, smallPack, TEAMS } from "./site.ts";
import { giveUpAfterATurn, PASSWORD, startMatch } from "./visitor.ts";

const small = (options) => siteWithPlayers({ packs: smallPack(), ...options });

test("teams belong to the account, on any server, and through a snapshot", async () => {
  const { ash, misty, stranger, store } = await small();
  const put = (id, name, team = TEAMS[0]) => ash.send("PUT", `/teams/${id}`, { name, team });
  for (let count = 0; count < 50; count++) await put(`t${count}`, `Team ${count}`);
  expect(await put("more", "More")).toMatchObject(refusal(429, "too-many"));
  expect(await put("t0", " ")).toMatchObject(refusal(400, "bad-name"));
  expect(await put("t0", "Long", "x".repeat(20_001))).toMatchObject(refusal(413, "too-large"));
  await put("t0", "Rain", "half a te");
  await ash.send("DELETE", "/teams/t1");
  await misty.send("DELETE", "/teams/t0");
  const { teams } = (await ash.at((await openSite({ store })).url).get("/teams")).body;
  expect([teams.length, teams[0]]).toEqual([
    49,
    { id: "t0", name: "Rain", format: "singles", team: "half a te" },
  ]);
  expect((await misty.get("/teams")).body).toEqual({ teams: [] });
  expect(await stranger.get("/teams")).toMatchObject(refusal(401, "signed-out"));
});

test("a profile has a player's ratings and matches, a page at a time, and reads no other match", async () => {
  const store = memoryStore();
  const { ash, misty, stranger, signUp } = await small({ store });
  const ids = [];
  const brock = await signUp("Brock");
  for (let count = 0; count < 21; count++) {
    ids.unshift(await startMatch(ash, misty, TEAMS));
    await giveUpAfterATurn(ids[0], misty, ash);
  }
  const own = await startMatch(brock, misty, TEAMS);
  await brock.choose(own, 1, "forfeit");
  const { body } = await stranger.get("/players?name=ash");
  expect(body).toMatchObject({
    name: "Ash",
    ratings: [{ format: { id: "singles" }, rating: 1036, games: 3 }],
  });
  const older = (await stranger.get(`/players?name=ash&after=${body.next}`)).body;
  expect([[...body.matches, ...older.matches].map(({ id }) => id), older.next]).toEqual([ids, null]);

  const read = store.read.bind(store);
  const reads = [];
  store.read = (stream, options) => {
    if (!stream.includes("server")) reads.push(options.limit);
    return read(stream, options);
  };
  expect((await stranger.get("/players?name=Brock")).body.matches).toMatchObject([{ id: own }]);
  expect(reads).toEqual([1]);
});

test("a deleted account's name is in no answer, its matches are given up, and their logs still verify", async () => {
  const { ash, misty, stranger, start, id } = await smallMatch();
  await giveUpAfterATurn(id, ash, misty);
  const running = await start();
  const open = (await misty.post("/matches", { team: "random" })).body.id;
  const remove = (password) => misty.send("DELETE", "/accounts", { password });
  expect(await remove("wrong horse")).toMatchObject(refusal(401, "wrong-password"));
  expect(await remove(PASSWORD)).toMatchObject({ status: 204 });

  for (const visitor of [ash, stranger]) {
    visitor.received.length = 0;
    for (const path of ["/matches", "/ladder", "/me", "/players?name=Ash"]) await visitor.get(path);
    for (const each of [id, running, open]) {
      await visitor.state(each, "?since=0");
      await (await visitor.live(each)).until(() => true);
      await visitor.verifiedLog(each);
      await visitor.post(`/matches/${each}/rematch`);
    }
    expect(await visitor.get("/players?name=Misty")).toMatchObject(refusal(404, "not-found"));
    expect(await visitor.post("/accounts", { name: "Mіsty", password: PASSWORD })).toMatchObject(
      refusal(409, "name-taken"),
    );
    expect(await visitor.post("/sessions", { name: "Misty", password: PASSWORD })).toMatchObject(
      refusal(401, "wrong-password"),
    );
    // The pack has Misty Terrain.
    expect(visitor.received.join()).not.toMatch(/Misty(?! [A-Z])/);
  }
  expect(await ash.state(running)).toMatchObject({
    winner: "player",
    players: { opponent: { name: "Deleted player" } },
  });
});

test("anybody can read the pack and its dex, and use its builder", async () => {
  const { stranger, url } = await small();
  expect((await stranger.get("/pack")).body.content.species).toContainEqual(
    expect.objectContaining({ id: "wombat" }),
  );
  const [wombat] = (await stranger.get("/dex?search=womb")).body.listings;
  expect((await fetch(url + wombat.portrait.sprite)).headers.get("Content-Type")).toBe("image/png");
  expect((await stranger.get("/dex/entry?table=moves&id=ember")).body.name).toBe("Ember");
  const asked = { team: creature("Hare"), member: 0, field: "move 2" };
  expect((await stranger.post("/builder/options", { ...asked, search: "fire" })).body.options).toMatchObject([
    { id: "ember" },
  ]);
  expect((await stranger.post("/builder", { ...asked, action: "set", value: "ember" })).body.team).toContain(
    "- Ember",
  );
  expect(await stranger.post("/builder", { ...asked, action: "set", value: "surf" })).toMatchObject(
    refusal(400, "bad-request"),
  );
});
