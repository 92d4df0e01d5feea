import { once } from "node:events";
import { readLog } from "@turnlog/core";
import { games } from "@turnlog/games";
import { replayLines } from "@turnlog/protocol";
import { memoryStore } from "@turnlog/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { openSite, smallPack } from "./site.ts";
import { PASSWORD } from "./visitor.ts";

const packed = (species, moves = "seismictoss,leer", ability = "thickfat") =>
  `${species}|||${ability}|${moves}||||||50|`;
const small = (options) => openSite({ packs: smallPack(), guests: true, ...options });

async function connect({ url }, name, assertion = "", options = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/showdown/websocket`, options);
  onTestFinished(() => socket.terminate());
  const unread = [];
  socket.on("message", (data) => unread.push(String(data)));
  const client = {
    socket,
    unread,
    say: (...texts) => {
      for (const text of texts) socket.send(text);
    },
    /** Passes over the messages before it. */
    async hears(pattern) {
      const index =
        (await vi.waitUntil(() => unread.findIndex((text) => pattern.test(text)) + 1, {
          timeout: 30_000,
          interval: 5,
        })) - 1;
      return unread.splice(0, index + 1).at(-1);
    },
    async entersRoom() {
      return /^>(.*)/.exec(await client.hears(/\|init\|battle/))[1];
    },
  };
  await client.hears(/^\|challstr\|4\|/);
  client.say(`|/trn ${name},0,${assertion}`);
  return Object.assign(client, { greeting: await client.hears(/^\|(updateuser|nametaken)/) });
}

async function assertionOf({ url }, name, pass = PASSWORD) {
  const response = await fetch(`${url}/action.php`, {
    method: "POST",
    body: new URLSearchParams({ act: "login", name, pass }),
  });
  return JSON.parse((await response.text()).slice(1)).assertion;
}

const idOf = (room) => BigInt(room.split("-").at(-1)).toString(16).padStart(20, "0");

test("an account plays the ladder against a page, in a match that is rated and verifies", async () => {
  const site = await small({ guests: false });
  const [ash, misty] = [await site.signUp("Ash K"), await site.signUp("Misty")];
  expect((await connect(site, "Nobody")).greeting).toMatch(/^\|nametaken\|Nobody\|This site takes no guests/);
  expect((await connect(site, "Ash K", await assertionOf(site, "Ash K", "wrong"))).greeting).toContain(
    "do not match",
  );
  const client = await connect(site, "ash k", await assertionOf(site, "ash k"));
  expect(client.greeting).toMatch(/^\|updateuser\| Ash K\|1/);
  client.say(`|/utm ${packed("Hare", "surf")}`, "|/search singles");
  await client.hears(/^\|popup\|.*cannot learn Surf/);
  client.say(`|/utm ${packed("Hare")}`, "|/search singles");
  await expect.poll(async () => (await ash.get("/me")).body.queue).not.toBeNull();
  const { match: id } = (await misty.post("/queue", { team: packed("Newt") })).body;
  const room = await client.entersRoom();
  client.say(`${room}|/choose move surf`);
  await client.hears(/\|error\|\[Invalid choice\] Hare cannot use/);
  client.say(`${room}|/choose move leer`, `${room}|/choose move 1`);
  await expect.poll(async () => (await ash.state(id)).chosen).toBe("move seismic-toss");
  await misty.choose(id, 1, "move leer");
  expect(await client.hears(/\|turn\|2/)).toMatch(
    /\|move\|p1a: Hare\|Seismic Toss\|p2a: Newt\n\|-damage\|p2a: Newt\|71\/100\n.*\|-unboost\|p1a: Hare\|def\|1/s,
  );
  client.say(`${room}|/forfeit`);
  await client.hears(/\|win\|Misty/);
  await ash.verifiedLog(id);
  expect((await ash.get("/ladder")).body.players).toHaveLength(2);
});

test("guests challenge each other through a preview and two a side, with no rating", async () => {
  const site = await small();
  const [one, two] = [await connect(site, "Bot 1"), await connect(site, "Bot 2")];
  const team = `|/utm ${packed("Hare")}]${packed("Newt")}]${packed("Wombat")}`;
  one.say(team, "|/challenge bot2, cup");
  await two.hears(/^\|pm\| Bot 1\| Bot 2\|\/challenge cup\|cup$/);
  two.say(`|/utm ${packed("Hare")}`, "|/accept bot1");
  await Promise.all([two.hears(/^\|popup\|.*at least 2/), one.hears(/^\|popup\|The challenge is declined/)]);
  one.say("|/challenge bot2, cup");
  await two.hears(/^\|pm\|/);
  two.say(team, "|/accept bot1");
  const [room] = await Promise.all([one.entersRoom(), two.entersRoom()]);
  for (const each of [one, two]) each.say(`${room}|/team 32`);
  await Promise.all([one, two].map((each) => each.hears(/\|switch\|p1a: Wombat.*\|turn\|1/s)));
  one.say(`${room}|/choose move seismictoss 2, move leer`);
  two.say(`${room}|/choose default`);
  await two.hears(/\|move\|p1a: Wombat\|Seismic Toss\|p2b: Newt.*\|turn\|2/s);
  one.say(`${room}|/forfeit`);
  await two.hears(/\|win\|Bot 2/);
  await site.stranger.verifiedLog(idOf(room));
  expect(await site.stranger.state(idOf(room))).toMatchObject({ rated: false });
});

test("a match that is given up in team preview ends for both clients, and in its export", async () => {
  const site = await small();
  const [one, two] = [await connect(site, "One"), await connect(site, "Two")];
  for (const each of [one, two]) each.say(`|/utm ${packed("Hare")}]${packed("Newt")}`, "|/search cup");
  const [room] = await Promise.all([one.entersRoom(), two.entersRoom()]);
  one.say(`${room}|/team 21`, `${room}|/forfeit`);
  for (const each of [one, two]) expect(await each.hears(/\|win\|/)).toBe(`>${room}\n|win|Two`);
  const { body } = await site.stranger.get(`/matches/${idOf(room)}/log`);
  const log = await readLog([Buffer.from(body)], "match.jsonl", games);
  expect(await replayLines(log)).toMatch(/\|teampreview\|2\n\|win\|Two\n$/);
});

test("a switch that a hidden ability bars is offered, and then refused with a new request", async () => {
  const site = await small();
  const [one, two] = [await connect(site, "One"), await connect(site, "Two")];
  one.say(`|/utm ${packed("Hare")}]${packed("Newt")}`, "|/search singles");
  two.say(`|/utm ${packed("Tortoise", "leer", "shadowtag")}`, "|/search singles");
  const opening = await one.hears(/\|init\|battle/);
  expect(opening).not.toMatch(/trapped|shadow/i);
  one.say(`${/^>(.*)/.exec(opening)[1]}|/choose switch Newt`);
  await one.hears(/\[Unavailable choice\].*\n\|request\|.*"trapped":true/);
});

test("a guest's battles wait neither for each other nor for a challenge, and no turn is told before it is stored", async () => {
  const store = memoryStore();
  const site = await small({ store });
  const [one, two] = [await connect(site, "One"), await connect(site, "Two")];
  for (const each of [one, two]) each.say(`|/utm ${packed("Hare")}`);
  // An account may have only ten.
  const rooms = [];
  while (rooms.length < 11) {
    one.say("|/challenge two, singles");
    await two.hears(/^\|pm\|/);
    two.say("|/accept one");
    rooms.push((await Promise.all([one.entersRoom(), two.entersRoom()]))[0]);
  }
  const { append } = store;
  const waiting = new Set();
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(store, "append").mockImplementation(async (stream, ...rest) => {
    waiting.add(stream);
    await released;
    return append(stream, ...rest);
  });
  one.say("|/challenge two, singles");
  for (const each of [one, two]) each.say(...rooms.map((room) => `${room}|/choose move leer`));
  await vi.waitUntil(() => rooms.every((room) => waiting.has(`turnlog-match-${idOf(room)}`)), 30_000);
  expect([one.unread, two.unread]).toEqual([[], []]);
  release();
  for (const _ of rooms) await one.hears(/\|turn\|2/);
});

test("the site's bots take any challenge", async () => {
  const client = await connect(await small(), "One");
  client.say("|/utm null", "|/challenge turnlog-random, doubles");
  client.say(`${await client.entersRoom()}|/choose default`);
  await client.hears(/\|move\|p/);
});

test("a guest is nobody else, no page, and only on a site that nobody else can reach", async () => {
  const site = await small();
  await site.signUp("Ash");
  await connect(site, "One");
  const greetings = [
    await connect(site, "ash"),
    await connect(site, "o n e"),
    await connect(site, "Two", "", { origin: site.url }),
  ];
  expect(greetings.map(({ greeting }) => greeting.split("|")[1])).toEqual([
    "nametaken",
    "nametaken",
    "nametaken",
  ]);
  for (const options of [{ host: "0.0.0.0" }, { behindProxy: true }])
    await expect(small(options)).rejects.toThrow(/nobody else can reach/);
});

test("the site's limits on size and rate hold on the socket, and so does signing out", async () => {
  const site = await small({ rateLimits: true });
  await site.signUp("Ash");
  const assertion = await assertionOf(site, "Ash");
  const client = await connect(site, "Ash", assertion);
  for (let count = 0; count < 31; count++) client.say("|/challenge nobody, singles");
  await client.hears(/too many new matches/);
  client.say(`|/utm ${"x".repeat(65 * 1024)}`);
  expect((await once(client.socket, "close"))[0]).toBe(1009);
  const again = await connect(site, "Ash", assertion);
  await Promise.all([
    once(again.socket, "close"),
    site.stranger.send("DELETE", "/sessions", undefined, { Authorization: `Bearer ${assertion}` }),
  ]);
});
