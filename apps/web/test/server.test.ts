import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { botCommandAt } from "@turnlog/core";
import { streamOfSave } from "@turnlog/saves";
import { botSave, factsOf, logText, packFile, User } from "@turnlog/testing";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { guard } from "../src/server/guard.ts";
import { respondTo } from "../src/server/respond-to.ts";
import { site } from "./site.ts";

/** Unlike `fetch`, this sends a Host header and a path just as they are given. */
function ask({ port }, path, { method = "GET", headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const asking = request(
      { host: "127.0.0.1", port, path, method, headers, agent: false },
      async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      },
    );
    asking.on("error", reject).end(body);
  });
}

function post(at, path, body) {
  return ask(at, `${path}?token=${at.token}`, { method: "POST", body: JSON.stringify(body) });
}

describe("access", () => {
  const start = { method: "POST", body: '{"game":"pokemon"}' };

  test("on loopback, reading is free and writing needs the token or its cookie", async () => {
    const at = await site();
    expect((await ask(at, "/api/saves")).text).toBe("[]");
    expect((await ask(at, "/api/saves", start)).status).toBe(401);
    expect((await ask(at, `/api/saves?token=${"0".repeat(32)}`, start)).status).toBe(401);
    expect(await at.saves.catalogue.list()).toEqual([]);

    const [cookie] = (await ask(at, `/?token=${at.token}`)).headers["set-cookie"];
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(
      (await ask(at, "/api/saves", { ...start, headers: { cookie: cookie.split(";")[0] } })).status,
    ).toBe(201);
  });

  test("a browser's cookie cannot write, and off loopback loads only the viewer's own files", async () => {
    const app = new Hono()
      .onError(respondTo)
      .use(guard({ host: "0.0.0.0", token: "secret" }))
      .all("*", (context) => context.text("in"));
    const send = (path, headers, method) =>
      app.request(path, { method, headers: { Host: "localhost:1", ...headers } });
    const [cookie] = (await send("/?token=secret", { Accept: "text/html,*/*" })).headers
      .get("Set-Cookie")
      .split(";");
    expect(cookie).not.toContain("secret");
    expect((await send("/viewer.js", { cookie })).status).toBe(200);
    expect((await send("/api/saves", { cookie })).status).toBe(401);
    expect((await send("/", { cookie }, "POST")).status).toBe(401);
    expect((await send("/api/saves", { Authorization: "Bearer secret" }, "POST")).status).toBe(200);
  });

  test("a WebSocket is guarded like any request, and an offer of HTTP/2 is ignored", async () => {
    const at = await site();
    const upgrade = { Connection: "Upgrade", Upgrade: "websocket", Origin: "http://elsewhere.example" };
    expect((await ask(at, "/api/socket", { headers: upgrade })).status).toBe(403);
    expect((await ask(at, "/api/socket")).status).toBe(400);
    const headers = { Connection: "Upgrade", Upgrade: "h2c" };
    expect((await ask(at, `/api/saves?token=${at.token}`, { ...start, headers })).status).toBe(201);
  });

  test("off loopback, reading needs the token too, and only the machine's own names are answered", async () => {
    const app = new Hono()
      .onError(respondTo)
      .use(guard({ host: "0.0.0.0", token: "secret" }))
      .get("/", (context) => context.text("in"));
    const status = async (path, Host) => (await app.request(path, { headers: { Host } })).status;
    expect(await status("/", "localhost:1")).toBe(401);
    expect(await status("/?token=secret", "localhost:1")).toBe(200);
    expect(await status("/?token=secret", "elsewhere.example:1")).toBe(403);
  });

  test.each([
    { Host: "elsewhere.example" },
    { Host: "127.0.0.1.elsewhere.example" },
    { Origin: "http://elsewhere.example" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: "null" },
  ])("%o is refused, even with the token", async (headers) => {
    const at = await site();
    expect((await ask(at, `/api/saves?token=${at.token}`, { ...start, headers })).status).toBe(403);
    expect(await at.saves.catalogue.list()).toEqual([]);
  });

  test("no address reaches a file outside the assets", async () => {
    const at = await site();
    for (const path of ["/../package.json", "/%2e%2e/package.json", "/api/log?kind=file&name=package.json"]) {
      expect((await ask(at, path)).status).toBeOneOf([400, 404]);
    }
    expect((await ask(at, "/api/log?kind=example&name=../../package")).text).toContain("There is no game");
  });

  test.each(["..", "a/b?c=%", "サトシ🐉"])("the save %s can be asked for", async (name) => {
    const at = await site();
    const { save } = await botSave(at.saves, { name, prompts: 2 });
    const { text, headers } = await ask(at, `/api/log?${new URLSearchParams({ kind: "save", name })}`);
    expect([text, headers["turnlog-save-id"]]).toEqual([await logText(await at.saves.log(save)), save.id]);
  });

  test("pages and errors carry the security policy", async () => {
    const at = await site();
    for (const path of ["/", "/nothing"]) {
      expect((await ask(at, path)).headers["content-security-policy"]).toMatch(
        /default-src 'none'.*script-src 'self'/,
      );
    }
  });
});

describe("playing", () => {
  test("of two commands for one revision, one is played and the other is refused", async () => {
    const at = await site();
    const session = await botSave(at.saves, { name: "ash", prompts: 3 });
    const body = { revision: session.head.revision, command: botCommandAt(session.head) };
    const send = () => post(at, `/api/saves/${session.save.id}/commands`, body);
    const statuses = (await Promise.all([send(), send()])).map(({ status }) => status);
    expect([...statuses.sort(), (await send()).status]).toEqual([200, 409, 409]);
    expect((await at.saves.log(session.save)).length).toBe(body.revision + 2);
  });

  test.each([
    [{ revision: 0, command: { type: "fly" } }, 400, "is not a command of Pokémon"],
    [{ revision: -1, command: { type: "train" } }, 400, "must be a whole number"],
    [{ revision: 0, command: { type: "name-trainer", name: " " } }, 422, "A name cannot be empty."],
    [[], 400, "must be a JSON object"],
    [{ revision: 0, padding: "x".repeat(65_536) }, 413, "at most 64 KiB"],
  ])("bad request %# says why, and writes nothing", async (body, status, reason) => {
    const at = await site();
    const { save } = await botSave(at.saves, { name: "ash", prompts: 0 });
    const response = await post(at, `/api/saves/${save.id}/commands`, body);
    expect([response.status, response.text]).toEqual([status, expect.stringContaining(reason)]);
    expect((await at.saves.log(save)).length).toBe(1);
  });

  test("a fork keeps the source's events up to its point", async () => {
    const at = await site();
    const { save } = await botSave(at.saves, { name: "ash", prompts: 20 });
    const fork = JSON.parse((await post(at, "/api/forks", { kind: "save", name: "ash", at: 3 })).text);
    expect(await factsOf(await at.saves.log(fork))).toEqual(
      (await factsOf(await at.saves.log(save))).slice(0, 4),
    );
  });

  test("a fork's log comes with word that it is one, since its events do not show it", async () => {
    const at = await site();
    await botSave(at.saves, { name: "ash", prompts: 5 });
    await post(at, "/api/forks", { kind: "save", name: "ash", at: 3, save: "again" });
    const markOf = async (name) => (await ask(at, `/api/log?kind=save&name=${name}`)).headers["turnlog-fork"];
    expect([await markOf("ash"), await markOf("again")]).toEqual([undefined, "true"]);
  });
});

describe("requests", () => {
  test.each([
    ["/api/saves", {}, '"game" must be text.'],
    ["/api/saves", { game: "knight", seed: null }, '"seed" must be text.'],
    ["/api/forks", { kind: "url" }, '"kind" must be save, example, file or upload.'],
    ["/api/forks", { kind: "save", name: "a", at: "1.5" }, '"at" must be a whole number.'],
    ["/api/forks", { kind: "save", name: "a", at: 2 ** 53 }, '"at" must be a whole number.'],
    ["/api/saves/a/handover", { revision: 1, menu: ["1"] }, '"menu" must be a list of whole numbers.'],
    ["/api/saves/a/handover", { revision: "1", menu: [], other: 1 }, '"holder" must be console or nobody.'],
  ])("%s with %j is malformed", async (path, body, error) => {
    const { status, text } = await post(await site(), path, body);
    expect([status, JSON.parse(text)]).toEqual([400, { error }]);
  });

  test("a pack is named by its id, and never by a path", async () => {
    const { status, text } = await post(await site(), "/api/saves", { game: "pokemon", pack: packFile("") });
    expect([status, JSON.parse(text).nextStep]).toEqual([404, "Choose pokemon-classic or lantern-isles."]);
  });

  test("server-sent events give the status, and then a save's events", async () => {
    const { saves, origin } = await site();
    const { save } = await botSave(saves, { name: "ash", prompts: 1 });
    const { body } = await fetch(`${origin}/api/live?save=${save.id}&from=1`);
    let text = "";
    for await (const piece of body.pipeThrough(new TextDecoderStream())) {
      text += piece;
      if (text.includes("contents")) break;
    }
    expect(text).toMatch(
      /^event: status\ndata: {"writable":false,"handover":null,"resume":"turnlog play --save ash"}\n\nevent: appended\ndata: {"events":\[{"revision":1,/,
    );
  });

  test("a damaged save gives its message, and not half a log", async () => {
    const at = await site();
    const { save, head } = await botSave(at.saves, { name: "ash", prompts: 3 });
    await at.saves.store.append(streamOfSave(save.id), head.revision, [
      { id: randomUUID(), type: "Nonsense", data: {}, metadata: {} },
    ]);
    const { status, text } = await ask(at, "/api/log?kind=save&name=ash");
    expect([status, text]).toEqual([422, expect.stringContaining("cannot be read at revision")]);
  });
});

describe("turnlog web", () => {
  test("serves a file that it is given, and stops on Ctrl-C", async () => {
    const { saves } = await site();
    const log = await logText(await saves.log((await botSave(saves, { name: "ash", prompts: 9 })).save));
    const web = new User({ "a b.jsonl": log }).start(["web", "a b.jsonl", "--port", "0", "--no-open"]);
    const [, port] = await web.sees(/http:\/\/127\.0\.0\.1:(\d+)\/\?token=\w{32}#\/file\/a\+b\.jsonl\n/);
    expect((await ask({ port }, "/api/log?kind=file&name=a+b.jsonl")).text).toBe(log);
    web.child.kill("SIGINT");
    expect(await web.finished).toMatchObject({ status: 0, stderr: "" });
  });

  test("a broken pack is reported before anything is served", async () => {
    const { status, stderr } = await new User({ "a.yaml": "starting_level: high" }).run(
      "web --pack a.yaml --port 0 --no-open",
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining("a.yaml:1:")]);
  });

  test("a port in use is an error that says what to do", async () => {
    const { port } = await site();
    const { status, stderr } = await new User().run(`web --port ${port} --no-open`);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(`^Port ${port} is already in use.\n.*--port`),
    ]);
  });

  test("with no browser, view prints the address, and typing it again takes the game back", async () => {
    const user = new User();
    const { stdout, status } = await user.run("play --save ash --view gui", "Ash\nview\nAsh\nview\nexit\n");
    expect(stdout).toMatch(
      /browser: http:\S+#\/play\/ash\n.*The game is in the browser\. Type view.*back at the console.*what is your name.*ASH.*browser: http.*Resume with/s,
    );
    expect(status).toBe(0);
  });
});
