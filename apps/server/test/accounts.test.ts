import { collect } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { setDisabled } from "../src/index.ts";
import { hashPassword } from "../src/site/passwords.ts";
import { accountStreamIn } from "../src/state/site-state.ts";
import { openSite, pass, refusal, siteWithPlayers } from "./site.ts";
import { giveUpAfterATurn, PASSWORD, startMatch, Visitor } from "./visitor.ts";

const nameOf = async (visitor, headers) => (await visitor.get("/me", headers)).body.account?.name;
const signIn = (visitor, name, password = PASSWORD, headers = {}) =>
  visitor.post("/sessions", { name, password }, headers);

test("a name is given out once, however it is spelled and on whichever server", async () => {
  const { stranger, store } = await openSite();
  const other = await openSite({ store });
  const signUp = (visitor, name) => visitor.post("/accounts", { name, password: PASSWORD });
  const both = await Promise.all([signUp(stranger, "Ash K"), signUp(other.stranger, "ASH K")]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await signUp(stranger, " Ａｓｈ  k ")).toMatchObject(refusal(409, "name-taken"));
  expect(await signIn(other.stranger, "ash k")).toMatchObject({ status: 201 });
  for (const name of [
    "",
    " ",
    "a".repeat(25),
    "Ash\u200b",
    "\u001b[31mAsh",
    "a\nb",
    "\u202eAsh",
    "\ud800",
    "\u3164",
  ]) {
    expect(await signUp(stranger, name)).toMatchObject(refusal(400, "bad-name"));
  }
  for (const name of ["<b>Ash</b>", "__proto__", "サトシ"])
    expect((await signUp(stranger, name)).body.name).toBe(name);
  expect(await stranger.post("/accounts", { name: "Gary", password: "short" })).toMatchObject(
    refusal(400, "bad-password"),
  );
});

test("a name that looks like another, or like a bot's, is refused, and one of any script is not", async () => {
  const { stranger } = await openSite();
  const signUp = (name) => stranger.post("/accounts", { name, password: PASSWORD });
  for (const name of [
    "Willow",
    "Pace",
    "Mark",
    "Zoe",
    "Zoë",
    "Наташа",
    "Σοφία",
    "小明",
    "민준",
    "محمد",
    "שרה",
    "अर्जुन",
    "Botany",
  ])
    expect((await signUp(name)).body.name).toBe(name);
  const twins = [
    "WiIIow",
    "wiIIow",
    "Wi11ow",
    "Will0w",
    "Will\u043ew",
    "\u0420\u0430\u0441\u0435",
    "\u041cark",
    "rnark",
    "Zo\u0451",
  ];
  for (const name of [...twins, "Bot", "B0T", "B\u03bft", "bot (search)"])
    expect([name, await signUp(name)]).toMatchObject([name, refusal(409, "name-taken")]);
});

test("look-alikes that have signed up before still sign in, and a bot's namesake does not get its seat", async () => {
  const { ash, store, stranger, url } = await siteWithPlayers();
  const passwordHash = await hashPassword(PASSWORD, 4);
  const names = ["Willow", "WiIIow", "Bot"];
  await accountStreamIn(store).commit(() =>
    names.map((name) => ({ type: "AccountCreated", data: { name, passwordHash } })),
  );
  for (const name of names) expect((await signIn(stranger, name)).body.name).toBe(name);
  const { id } = (await ash.post("/matches", { team: "random", against: "bot" })).body;
  const namesake = new Visitor(url, (await signIn(stranger, "Bot")).body.token);
  expect(await namesake.state(id)).toMatchObject({ seat: null, choices: [] });
});

test("an invitation is needed to sign up, and not to sign in", async () => {
  const { stranger } = await openSite({ invite: "lantern" });
  const signUp = (invite) => stranger.post("/accounts", { name: "Ash", password: PASSWORD, invite });
  for (const invite of [undefined, "lanter"])
    expect(await signUp(invite)).toMatchObject(refusal(403, "wrong-invite"));
  expect([(await signUp("lantern")).status, (await signIn(stranger, "Ash")).status]).toEqual([201, 201]);
});

describe("a session", () => {
  test("ends on every server at once when it signs out, and so does its stream", async () => {
    const { ash, misty, store, stranger, url } = await siteWithPlayers();
    const elsewhere = ash.at((await openSite({ store })).url);
    const phone = new Visitor(url, (await signIn(stranger, "Ash")).body.token);
    const id = await startMatch(ash, misty);
    const live = await elsewhere.live(id);
    await live.until(({ seat }) => seat === "player");
    await ash.send("DELETE", "/sessions");
    expect(await elsewhere.choose(id, 1, "forfeit")).toMatchObject(refusal(401, "signed-out"));
    expect(await elsewhere.state(id)).toMatchObject({ seat: null });
    expect(await phone.choose(id, 1, "forfeit")).toMatchObject({ status: 200 });
    await live.ended;
    expect(live.messages).toHaveLength(1);
  });

  test("ends with a new password, with the account's being disabled, and after 30 days", async () => {
    const { ash, misty, stranger, store, url } = await siteWithPlayers();
    const change = (password) => ash.send("PUT", "/password", { password, newPassword: "battery staple" });
    expect(await change("not my password")).toMatchObject(refusal(401, "wrong-password"));
    const renewed = new Visitor(url, (await change(PASSWORD)).body.token);
    expect([await nameOf(ash), await nameOf(renewed)]).toEqual([undefined, "Ash"]);
    expect(await signIn(stranger, "Ash")).toMatchObject(refusal(401, "wrong-password"));

    await giveUpAfterATurn(await startMatch(renewed, misty), misty, renewed);
    await setDisabled(store, "misty", true);
    expect(await nameOf(misty)).toBeUndefined();
    expect(await signIn(stranger, "Misty")).toMatchObject(refusal(403, "disabled"));
    expect((await stranger.get("/ladder")).body.players).toMatchObject([{ name: "Ash" }]);

    pass(30 * 24 * 3600);
    expect(await nameOf(renewed)).toBeUndefined();
  });

  test("shares a browser with another site of the same host, and with an earlier release's cookie", async () => {
    const [club, school] = [await siteWithPlayers(), await siteWithPlayers()];
    const jar = new Map([["turnlog-session", club.ash.token]]);
    const cookies = () => ({ Cookie: [...jar].map((pair) => pair.join("=")).join("; ") });
    const keep = ({ headers }) => {
      for (const [name, value] of headers.getSetCookie().map((cookie) => cookie.split(/[=;]/)))
        value === "" ? jar.delete(name) : jar.set(name, value);
    };
    const names = () => Promise.all([club, school].map(({ stranger }) => nameOf(stranger, cookies())));
    keep(await signIn(school.stranger, "Misty", PASSWORD, cookies()));
    expect(await names()).toEqual(["Ash", "Misty"]);
    keep(await signIn(club.stranger, "Misty", PASSWORD, cookies()));
    expect([await names(), jar.size]).toEqual([["Misty", "Misty"], 2]);
    keep(await club.stranger.send("DELETE", "/sessions", undefined, cookies()));
    expect([await names(), jar.size]).toEqual([[undefined, "Misty"], 1]);
  });

  test("is a cookie that scripts and other sites cannot use", async () => {
    const { stranger, url } = await siteWithPlayers({ publicUrl: new URL("https://play.example.org") });
    const cookie = (await signIn(stranger, "Ash")).headers.get("Set-Cookie");
    expect(cookie.split("; ")).toEqual(expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Strict"]));
    const open = (Origin) =>
      stranger.post("/matches", { team: "random" }, { Cookie: cookie.split(";")[0], Origin });
    for (const origin of ["https://other.example.org", "null"])
      expect(await open(origin)).toMatchObject(refusal(403, "wrong-origin"));
    for (const origin of ["https://play.example.org", url])
      expect(await open(origin)).toMatchObject({ status: 201 });
  });
});

test("the store holds no password and no token, and no route gives their hashes", async () => {
  const { ash, misty, store } = await siteWithPlayers();
  const id = await startMatch(ash, misty);
  await ash.choose(id, 1, "forfeit");
  for (const path of ["/me", "/ladder", "/matches", `/matches/${id}?since=0`, `/matches/${id}/log`])
    await ash.get(path);
  const events = await collect(store.readAll());
  for (const secret of [PASSWORD, ash.token]) expect(JSON.stringify(events).includes(secret)).toBe(false);
  const hashes = events.flatMap(({ data }) => data.passwordHash ?? data.tokenHash ?? []);
  expect(new Set(hashes).size).toBe(4);
  expect([...hashes, ash.token].filter((secret) => ash.received.join().includes(secret))).toEqual([]);
});

describe("the limits", () => {
  const statuses = async (count, send) => {
    const all = [];
    for (let index = 0; index < count; index++) all.push((await send(index)).status);
    return [new Set(all.slice(0, -1)), all.at(-1)];
  };

  test("refuse a body that is large, whether or not it says so, or that is no JSON object", async () => {
    const { ash } = await siteWithPlayers();
    const team = "x".repeat(64 * 1024);
    expect(await ash.post("/matches", { team })).toMatchObject(refusal(413, "too-large"));
    const inChunks = (json) =>
      ash.fetch("/matches", {
        method: "POST",
        body: new Blob([JSON.stringify(json)]).stream(),
        duplex: "half",
      });
    expect([(await inChunks({ team })).status, (await inChunks({ team: "random" })).status]).toEqual([
      413, 201,
    ]);
    for (const text of ["", "{", "[]", "null", '{"team":7}'])
      expect(await ash.post("/matches", text)).toMatchObject(refusal(400, "bad-request"));
    for (const path of ["/matches/nonsense", `/matches/${"0".repeat(20)}/live`, "/nothing"]) {
      expect(await ash.get(path)).toMatchObject(refusal(404, "not-found"));
    }
  });

  test("stop the guessing of a password after ten tries, for that address alone", async () => {
    const { stranger } = await siteWithPlayers({ rateLimits: true, behindProxy: true });
    const from = (address) => ({ "X-Forwarded-For": address });
    const guess = (index) =>
      signIn(stranger, "Ash", "a wild guess", from(`10.0.0.${index}, 2001:db8::${index}`));
    expect(await statuses(11, guess)).toEqual([new Set([401]), 429]);
    expect(Number((await guess(0)).headers.get("Retry-After"))).toBeGreaterThan(500);
    expect(await signIn(stranger, "Ash", PASSWORD, from("192.0.2.1"))).toMatchObject({ status: 201 });
  });

  test("take no client's word for its address, and allow it 60 sign-ups", async () => {
    const { stranger } = await openSite({ rateLimits: true });
    const signUp = (index) =>
      stranger.post(
        "/accounts",
        { name: `No. ${index}`, password: PASSWORD },
        { "X-Forwarded-For": `192.0.2.${index}` },
      );
    expect(await stranger.post("/accounts", { name: "", password: PASSWORD })).toMatchObject({ status: 400 });
    expect(await statuses(61, signUp)).toEqual([new Set([201]), 429]);
  });

  test("stop an account that asks too often, and nobody else at its address", async () => {
    const { ash, misty, stranger } = await siteWithPlayers({ rateLimits: true });
    const { id } = (await ash.post("/matches", { team: "random" })).body;
    await ash.choose(id, 0, "cancel");
    const log = (visitor) => visitor.fetch(`/matches/${id}/log`, { method: "HEAD" });
    expect(await statuses(61, () => log(ash))).toEqual([new Set([200]), 429]);
    for (const other of [misty, stranger]) expect(await log(other)).toMatchObject({ status: 200 });
    expect(await statuses(101, () => signIn(stranger, "Ash"))).toEqual([new Set([201]), 429]);
    expect(await signIn(stranger, "Misty")).toMatchObject({ status: 201 });
  });

  test("allow an account ten unfinished matches, and 30 tries a minute", async () => {
    const { ash } = await siteWithPlayers({ rateLimits: true });
    const open = () => ash.post("/matches", { team: "random" });
    expect(await statuses(11, open)).toEqual([new Set([201]), 429]);
    await ash.choose((await ash.get("/me")).body.matches[0].id, 0, "forfeit");
    expect(await open()).toMatchObject({ status: 201 });
    for (let tries = 12; tries < 30; tries++) expect(await open()).toMatchObject(refusal(429, "too-many"));
    expect(await open()).toMatchObject(refusal(429, "too-fast"));
  });
});
