import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { fileOf, startStudio } from "./author.ts";

const PACK = "name: Marsh\n";

/** The page's requests, for the pack that these words open. */
async function served(user, words) {
  const { address, running } = await startStudio(user, words);
  const { origin, searchParams } = new URL(address);
  const headers = { Authorization: `Bearer ${searchParams.get("token")}` };
  const { path: pack } = await (await fetch(`${origin}/api/pack`, { headers })).json();
  const ask = (route, query, init) =>
    fetch(`${origin}/api/pack/${route}?${new URLSearchParams({ pack, part: "own", ...query })}`, {
      headers,
      ...init,
    });
  return {
    running,
    ask,
    put: (path, body, basedOn = "") => ask("file", { path, basedOn }, { method: "PUT", body }),
    async read(part = "own") {
      const files = await (await ask("changes", { part }, { method: "POST", body: '{"known":[]}' })).json();
      return Object.fromEntries(files.map(({ path, file }) => [path, file.version]));
    },
  };
}

test("with no pack it makes my-pack, which passes the check, and Ctrl-C ends it", async () => {
  const user = new User();
  const { running } = await startStudio(user, "--game knight");
  running.child.kill("SIGINT");
  expect(await running.finished).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Created a Knight pack in my-pack"),
  });
  expect((await user.run("pack check my-pack")).status).toBe(0);
});

test("with no pack, in a pack's folder, it opens that", async () => {
  const user = new User({ "pack.yaml": PACK, "game.html": "", ".git/a.yaml": "" });
  expect(Object.keys(await (await served(user, "")).read())).toEqual(["pack.yaml"]);
});

test.each([
  ["lantern-league", "comes with Turnlog"],
  ["marsh.zip", "unpack it"],
  ["huge", "at most 32 MiB"],
  ["photos", "is not a pack"],
])("studio %s is refused, and nothing is made", async (words, message) => {
  const huge = words === "huge" ? { "huge/pack.yaml": new Uint8Array(33 * 1024 ** 2) } : {};
  const user = new User({ ...huge, "photos/cat.png": "" });
  const before = readdirSync(user.folder, { recursive: true });
  expect(await user.run(`studio ${words} --no-open --port 0`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(user.folder, { recursive: true })).toEqual(before);
});

test("a write is made only if the file is still as the page last saw it", async () => {
  const user = new User({ "marsh/pack.yaml": PACK });
  const { read, put } = await served(user, "marsh");
  const seen = (await read())["pack.yaml"];
  const outcomes = await Promise.all(
    ["one", "two"].map(async (text) => (await put("pack.yaml", text, seen)).json()),
  );
  expect(outcomes.map(({ kind }) => kind).sort()).toEqual(["changed", "written"]);
  const { theirs } = outcomes.find(({ kind }) => kind === "changed");
  expect(atob(theirs.base64)).toBe(fileOf(user, "marsh/pack.yaml"));
  expect(readdirSync(join(user.folder, "marsh"))).toEqual(["pack.yaml"]);
});

test("nothing is read or written without the token, or by a page that has another pack open", async () => {
  const user = new User({ "marsh/pack.yaml": PACK });
  const { ask } = await served(user, "marsh");
  const [file, put] = [
    { path: "new.yaml", basedOn: "" },
    { method: "PUT", body: "a: 1" },
  ];
  expect((await ask("file", file, { ...put, headers: {} })).status).toBe(401);
  expect((await ask("stamp", {}, { headers: {} })).status).toBe(401);
  expect((await ask("file", { ...file, pack: join(user.folder, "other") }, put)).status).toBe(409);
  expect(existsSync(join(user.folder, "marsh/new.yaml"))).toBe(false);
});

test("nothing outside the pack's folder is read or written, even through a link", async () => {
  const user = new User({ "marsh/pack.yaml": PACK, "other/notes.yaml": "mine" });
  const link = (to, name) => symlinkSync(join(user.folder, to), join(user.folder, "marsh", name));
  link("other", "linked");
  link("other/notes.yaml", "notes.yaml");
  link("other/missing.yaml", "dangling.yaml");
  const { read, put } = await served(user, "marsh");
  expect(Object.keys(await read())).toEqual(["pack.yaml"]);
  const outside = [
    "../other/a.yaml",
    "..\\a.yaml",
    join(user.folder, "a.yaml"),
    "linked/a.yaml",
    "linked/deep/a.yaml",
  ];
  for (const path of [...outside, "notes.yaml", "dangling.yaml", ".git/a.yaml", "run.sh"])
    expect([path, (await put(path, "new")).status]).toEqual([path, 403]);
  expect([readdirSync(join(user.folder, "other")), fileOf(user, "other/notes.yaml")]).toEqual([
    ["notes.yaml"],
    "mine",
  ]);
  expect((await put("sprites/new/cat.svg", "<svg/>")).status).toBe(200);
  expect(fileOf(user, "marsh/sprites/new/cat.svg")).toBe("<svg/>");
});

test("a pack of one file has only that and its pictures, and the packs that it extends are sent to be read", async () => {
  const user = new User({
    "marsh.yaml": "extends: [base]\nspecies: {Newt: {sprite: art/newt.svg}}\n",
    "art/newt.svg": "<svg/>",
    "art/other.svg": "<svg/>",
    "unrelated.yaml": "a: 1",
    "base/pack.yaml": "extends: [../old.zip, pokemon-classic]\n",
    "old.zip": zipSync({ "old/pack.yaml": new Uint8Array(1) }),
  });
  const { read, put, ask } = await served(user, "marsh.yaml");
  expect(Object.keys(await read())).toEqual(["marsh.yaml", "art/newt.svg"]);
  expect(Object.keys(await read("extended"))).toEqual(["base/pack.yaml", "old.zip"]);
  expect((await put("unrelated.yaml", "b: 2")).status).toBe(403);

  const stamp = async () => (await ask("stamp", { part: "extended" })).json();
  const before = await stamp();
  writeFileSync(join(user.folder, "base/moves.yaml"), "moves: {}");
  expect(await stamp()).not.toBe(before);
});
