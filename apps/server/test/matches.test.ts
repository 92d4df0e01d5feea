import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { restorableStore } from "../../../packages/store/test/restorable.ts";
import {
  creature,
  openSite,
  pass,
  refusal,
  siteWithPlayers,
  smallMatch,
  smallPack,
  TEAMS,
  TOSS,
} from "./site.ts";
import { playOut, startMatch } from "./visitor.ts";

const story = ({ display }) =>
  display.reports.flatMap(({ frames }) => frames.flatMap(({ lines }) => lines.map(({ text }) => text)));
const ratings = async (visitor) => (await visitor.get("/ladder")).body.players.map(Object.values);

test("two people on two servers play a match out, and anybody can check it against the hash that it began with", async () => {
  const { ash, misty, stranger, store } = await siteWithPlayers();
  const other = await openSite({ store });
  const { body: opened } = await ash.post("/matches", { team: "random" });
  await misty.at(other.url).post(`/matches/${opened.id}/join`, { team: "random" });
  const { winner, seed, ending } = await playOut(opened.id, [ash, misty.at(other.url)]);

  const log = await stranger.verifiedLog(opened.id);
  expect(ending).toBe("played");
  expect(log.at(-1)).toMatchObject({ type: "BattleEnded", data: { winner } });
  expect(log[0].data.seed).toBe(seed);
  expect(seed).toMatch(/^hmac-sha256:[0-9a-f]{64}$/);
  expect(createHash("sha256").update(seed).digest("hex")).toBe(opened.seedHash);
  // Two newcomers at 1000 with a K-factor of 25 gain and lose 12.5, which is rounded to 13.
  const [first, second] = winner === "player" ? ["Ash", "Misty"] : ["Misty", "Ash"];
  const ladder = [
    [first, 1013, 1],
    [second, 987, 1],
  ];
  expect([await ratings(stranger), await ratings(other.stranger)]).toEqual([ladder, ladder]);
});

test("a choice counts once, for its own step and the caller's own seat", async () => {
  const { ash, misty, stranger, signUp, id } = await smallMatch();
  expect(await stranger.choose(id, 1, TOSS)).toMatchObject(refusal(401, "signed-out"));
  expect(await (await signUp("Brock")).choose(id, 1, "forfeit")).toMatchObject(refusal(403, "not-seated"));
  expect(await ash.choose(id, 2, TOSS)).toMatchObject(refusal(409, "wrong-step"));
  expect(await ash.choose(id, 1, "move ember")).toMatchObject(refusal(400, "illegal-choice"));
  expect(await ash.choose(id, "soon", TOSS)).toMatchObject(refusal(400, "bad-request"));

  const { body } = await ash.post(`/matches/${id}/choices`, {
    step: 1,
    choice: TOSS,
    seat: "opponent",
    side: "opponent",
  });
  expect(body).toMatchObject({ step: 1, choices: [], chosen: TOSS, waitingFor: ["opponent"] });
  expect(await ash.choose(id, 1, TOSS)).toMatchObject({ status: 200, body: { step: 1 } });
  expect(await ash.choose(id, 1, "move leer")).toMatchObject(refusal(409, "already-chosen"));
  expect(await misty.choose(id, 1, TOSS)).toMatchObject({ body: { step: 2, chosen: null } });
  expect(await misty.choose(id, 1, TOSS)).toMatchObject({ status: 200, body: { step: 2, chosen: null } });
  expect(await misty.choose(id, 1, "move leer")).toMatchObject(refusal(409, "wrong-step"));
});

test("each onlooker is told the battle from their own side", async () => {
  const { ash, misty, stranger, id } = await smallMatch();
  await misty.choose(id, 1, "move leer");
  await ash.choose(id, 1, TOSS);
  const [first, second, watcher] = await Promise.all(
    [ash, misty, stranger].map((each) => each.state(id, "?since=1")),
  );
  // A base HP of 100 gives 175 at level 50, and Seismic Toss takes the level: 125 are left, or 72% rounded up.
  expect(story(first)).toContain("The opposing Tortoise lost 28% (now 72%).");
  expect(story(second)).toContain("Tortoise lost 50 HP (now 125).");
  expect(story(watcher)).toContain("Misty's Tortoise lost 28% (now 72%).");
  const hit = ({ display }) =>
    display.reports[0].frames.flatMap(({ beats }) => beats).find(({ kind }) => kind === "hit");
  expect([first, second, watcher].map(hit)).toMatchObject([
    { side: "player", damage: 28 },
    { side: "opponent", damage: 50 },
    { side: "player", damage: 28 },
  ]);
  expect([first, second, watcher].map(({ display }) => display.scene.player.name)).toEqual([
    "Hare",
    "Tortoise",
    "Hare",
  ]);
  expect(second.display.prompt).toMatchObject({ question: "What will Tortoise do?" });
  expect(second.display.prompt.choices[0].action).toEqual({ kind: "command", command: TOSS });
  expect(watcher.display.prompt).toBeNull();
  expect(watcher.display.status[0].text).toMatch(/^Misty's Tortoise .* HP 72%$/);
});

test("a stream tells who has chosen, and resumes on another server with what was missed", async () => {
  const { ash, misty, store, id } = await smallMatch();
  const other = await openSite({ store, packs: smallPack() });
  const live = await misty.at(other.url).live(id);
  await live.until(({ step }) => step === 1);
  await ash.choose(id, 1, TOSS);
  expect(await live.until(({ waitingFor }) => waitingFor.length === 1)).not.toHaveProperty("display");
  await other.close();
  await playOut(id, [ash, misty], () => TOSS);
  const resumed = await (await misty.live(id, { "Last-Event-ID": "2" })).until(() => true);
  expect(resumed.display.reports.map(({ step }) => step)).toEqual([3, 4, 5]);
  expect(story(resumed)).toContain("You lost the battle.");
});

test("leaving loses, and the one who stayed hears of it and of the ratings", async () => {
  const { ash, misty, id } = await smallMatch();
  const live = await misty.live(id);
  for (const seat of [ash, misty]) await seat.choose(id, 1, TOSS);
  await ash.choose(id, 2, TOSS);
  for (const _ of ["once", "again"])
    expect(await ash.choose(id, undefined, "forfeit")).toMatchObject({ status: 200 });
  expect(await misty.choose(id, 1, "forfeit")).toMatchObject(refusal(409, "wrong-step"));
  const last = await live.until(({ ratingChanges }) => ratingChanges);
  expect(last).toMatchObject({
    winner: "opponent",
    ending: "forfeit",
    ratingChanges: { player: -13, opponent: 13 },
  });
  expect(live.messages.filter(({ display }) => display).flatMap(story)).toContain("Ash left the match.");
  expect((await misty.verifiedLog(id)).at(-2).data).toEqual({ sides: ["player"], cause: "left" });
});

test("of two who join at once on two servers, one gets the seat", async () => {
  const { ash, misty, signUp, store } = await siteWithPlayers();
  const brock = (await signUp("Brock")).at((await openSite({ store })).url);
  const { id } = (await ash.post("/matches", { team: "random" })).body;
  const join = (visitor) => visitor.post(`/matches/${id}/join`, { team: "random" });
  expect(await join(ash)).toMatchObject(refusal(409, "own-match"));
  expect((await Promise.all([misty, brock].map(join))).map(({ status }) => status).sort()).toEqual([
    200, 409,
  ]);
});

test("a bot plays on after its server is gone, and practice is not rated", async () => {
  const { ash, store, close } = await siteWithPlayers({ packs: smallPack() });
  const { id } = (await ash.post("/matches", { team: TEAMS[0], against: "bot", bot: "greedy" })).body;
  await ash.choose(id, 1, TOSS);
  await close();
  pass(5);
  const again = ash.at((await openSite({ store })).url);
  expect(await playOut(id, [again])).toMatchObject({
    ending: "played",
    rated: false,
    players: { opponent: { rating: null } },
  });
  await again.verifiedLog(id);
  expect(await ratings(again)).toEqual([]);
});

test("two who ask for a rematch at once meet in one, which nobody else can join", async () => {
  const { ash, misty, signUp, id } = await smallMatch();
  const ask = async (visitor, of) => (await visitor.post(`/matches/${of}/rematch`)).body.id;
  expect(await ash.post(`/matches/${id}/rematch`)).toMatchObject(refusal(403, "not-over"));
  await ash.choose(id, 1, "forfeit");
  const [second, same] = await Promise.all([ask(ash, id), ask(misty, id)]);
  expect(same).toBe(second);
  expect((await ash.get("/me")).body.matches).toMatchObject([{ id: second, status: "playing" }]);

  await ash.choose(second, 1, "forfeit");
  await misty.choose(await ask(misty, second), 0, "forfeit");
  expect((await ash.state(second)).rematch).toBeNull();
  const third = await ask(misty, second);
  expect((await ash.state(second)).rematch.id).toBe(third);
  const joined = await (await signUp("Brock")).post(`/matches/${third}/join`, { team: "random" });
  expect(joined).toMatchObject(refusal(409, "not-open"));
  await ask(ash, second);
  expect((await misty.state(third)).view.sides.player.team[0].species).toBe("tortoise");
});

test("the list pages through open, running and finished matches, and leaves an unlisted one out", async () => {
  const { ash, misty, stranger } = await siteWithPlayers({ packs: smallPack() });
  const finished = [];
  for (let count = 0; count < 50; count++) {
    finished.unshift(await startMatch(ash, misty, TEAMS));
    await ash.choose(finished[0], 1, "forfeit");
  }
  const open = (await ash.post("/matches", { team: "random" })).body.id;
  await ash.post("/matches", { team: "random", unlisted: true });
  const playing = await startMatch(ash, misty);
  const first = (await stranger.get("/matches")).body;
  const second = (await stranger.get(`/matches?after=${first.next}`)).body;
  expect([...first.matches, ...second.matches].map(({ id }) => id)).toEqual([open, playing, ...finished]);
  expect([first.matches.length, second.next]).toEqual([50, null]);
  expect((await stranger.get("/matches?status=playing")).body.matches).toMatchObject([{ id: playing }]);
});

test.each([
  ["a move that it cannot learn", creature("Hare", ["Leer", "Surf"]), 4, "Hare cannot learn Surf."],
  ["a move from a later level", creature("Hare", ["Hyper Beam"]), 3, "until level 60"],
  ["another's ability", creature("Hare", ["Leer"], "Ability: Intimidate"), 3, "cannot have Intimidate"],
  ["too many EVs", creature("Hare", ["Leer"], "EVs: 252 HP / 252 Atk / 252 Spe"), 3, "add up to 756"],
  ["a species twice", creature("Hare") + creature("Bugs (Hare)"), 5, "already has Hare"],
  ["two levels", creature("Hare") + creature("Newt").replace("50", "49"), 6, "must be at 50"],
  ["an unknown species", creature("Harre"), 1, "Hare"],
])("a team with %s is refused by its line", async (_, team, line, words) => {
  const ash = await (await openSite({ packs: smallPack() })).signUp("Ash");
  expect(await ash.post("/matches", { team })).toMatchObject({
    status: 400,
    body: {
      code: "bad-team",
      error: expect.stringContaining(`Line ${line}: `),
      problems: [{ line, message: expect.stringContaining(words) }],
    },
  });
});

test("whoever joins is held to the match's level", async () => {
  const { ash, misty } = await siteWithPlayers({ packs: smallPack() });
  const join = async (request) => {
    const { id } = (await ash.post("/matches", { team: creature("Hare").replace("50", "30") })).body;
    const { body } = await misty.post(`/matches/${id}/join`, request);
    return body.error ?? [...new Set(body.view.sides.opponent.team.map(({ level }) => level))];
  };
  expect(await join({ team: creature("Newt") })).toMatch(/^Line 2: .* must be at 30/);
  expect(await join({ team: "Newt\n- Hyper Beam" })).toMatch(/^Line 2: .* until level 60/);
  expect(await join({ team: creature("Newt"), adjustLevel: true })).toEqual([30]);
  expect(await join({ team: "Newt\n- Leer" })).toEqual([30]);
});

test("a sprite is sent as a path, which serves it even after the site has changed its pack", async () => {
  const { ash, misty, store } = await siteWithPlayers({ packs: smallPack() });
  const id = await startMatch(ash, misty, [creature("Wombat"), TEAMS[1]]);
  const { stranger, url } = await openSite({ store });
  const { display } = await stranger.state(id, "?since=0");
  expect(JSON.stringify(display)).not.toContain("data:image");
  const response = await fetch(url + display.scene.player.sprite);
  expect(response.headers.get("Content-Security-Policy")).toContain("sandbox");
  expect(
    Buffer.from(await response.arrayBuffer())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
});

test("the sprites on a prompt's cards are paths too", async () => {
  const { ash, misty } = await siteWithPlayers({ packs: smallPack() });
  const id = await startMatch(ash, misty, [creature("Wombat") + creature("Newt"), TEAMS[1]]);
  const { prompt, scene } = (await ash.state(id, "?since=0")).display;
  const [wombat] = prompt.choices.find(({ label }) => label === "Switch").action.prompt.choices;
  expect(wombat.card.figure.sprite).toBe(scene.player.sprite);
});

test("a server gives up when its store is put back to an earlier point", async () => {
  const { store, backUp } = restorableStore();
  const { signUp, lost } = await openSite({ store });
  const restore = await backUp();
  await (await signUp("Ash")).get("/me");
  restore();
  expect((await lost).message).toContain("has lost events");
});

test("a match that cannot be read fails alone", async () => {
  const reported = [];
  const { ash, misty, store, id } = await smallMatch({ report: (error) => reported.push(error.message) });
  await store.append(`turnlog-match-${id}`, 1, [
    { id: crypto.randomUUID(), type: "FromTheFuture", data: {}, metadata: {} },
  ]);
  expect(await ash.get(`/matches/${id}`)).toMatchObject(refusal(500, "internal"));
  expect(reported[0]).toContain(`revision 2 of turnlog-match-${id}`);
  const next = await startMatch(ash, misty);
  expect((await ash.get("/matches")).body.matches).toMatchObject([{ id: next }]);
});
