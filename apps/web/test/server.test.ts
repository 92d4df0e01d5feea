import { request } from "node:http";
import { botCommandAt } from "@turnlog/core";
import { botSave, factsOf, logText, User } from "@turnlog/testing";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { guard } from "../src/server/guard.ts";
import { respondTo } from "../src/server/rejection.ts";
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
