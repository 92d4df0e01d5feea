import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { iconFor } from "@turnlog/web/publish";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";

const packOf = (power) => `name: My game\nmoves: {tackle: {power: ${power}}}\n`;
const read = ({ folder }, path) => readFileSync(join(folder, path), "utf8");

test("a new version replaces the earlier one's files, keeps its id, and leaves the author's own", async () => {
  const user = new User({ "game/pack.yaml": packOf(40), "game/site/.git/HEAD": "" });
  const files = () => readdirSync(join(user.folder, "game/site/turnlog-files"));
  const id = 'under the id "pokemon/game/My game"';
  expect((await user.run("publish game -o game/site")).stdout).toContain(id);
  const first = files();
  expect(first.filter((name) => /league|knight|swingy/.test(name))).toEqual([]);

  writeFileSync(join(user.folder, "game/site/CNAME"), "mine");
  writeFileSync(join(user.folder, "game/pack.yaml"), packOf(45));
  expect(await user.run("publish game -o game/site --title Other")).toMatchObject({
    stdout: expect.stringContaining(id),
    stderr: "",
  });
  expect(files()).toHaveLength(first.length);
  expect(files()).not.toEqual(first);
  expect(read(user, "game/site/CNAME")).toBe("mine");

  const { stderr } = await user.run("publish knight-classic -o game/site");
  expect(stderr).toContain('kept its saves under "pokemon/game/My game"');
  expect(existsSync(user.store)).toBe(false);
});

test("a zip has the page at its root, and names only files that it holds", async () => {
  const user = new User({ "icon.png": iconFor("mine").png });
  await user.run("publish pokemon-classic -o game.ZIP --icon icon.png --id mine");
  expect((await user.run("publish pokemon-classic -o game.ZIP --icon icon.png")).stdout).toContain(
    'the id "mine"',
  );
  const files = unzipSync(readFileSync(join(user.folder, "game.ZIP")));
  const textOf = (name) => Buffer.from(files[name]).toString();
  const named = [...textOf("index.html").matchAll(/(?:href|src)="([^"]+)"/g)].map(([, name]) => name);
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, "service-worker.js"]));
  const [icon] = JSON.parse(textOf("manifest.webmanifest")).icons;
  expect(Buffer.from(files[icon.src]).equals(iconFor("mine").png)).toBe(true);
});

test("a title stays text", async () => {
  const user = new User();
  const title = '</script><img src=x> "$&';
  const publish = () => user.run(["publish", "pokemon-classic", "-o", "game.html", "--title", title]);
  await publish();
  expect(read(user, "game.html")).not.toContain("<img src=x");
  expect((await publish()).status).toBe(0);
});

test.each([
  ["pokemon-classic -o site", '"site" already exists and is not a published game'],
  ["pokemon-classic -o notes", '"notes" already exists and is not a published game'],
  ["pokemon-classic -o mine.html", '"mine.html" already exists and is not a published game'],
  ["pokemon-classic -o mine.zip", '"mine.zip" already exists and is not a published game'],
  ["pokemon-classic -o out --icon mine.html", "mine.html is not a PNG"],
  ["broken.yaml -o out", "broken.yaml:1:"],
])("publish %s writes nothing", async (words, message) => {
  const own = { "site/index.html": "mine", notes: "mine", "mine.html": "mine", "mine.zip": "mine" };
  const user = new User({ ...own, "broken.yaml": "moves: {tackle: {power: lots}}" });
  const before = readdirSync(user.folder, { recursive: true });
  expect(await user.run(`publish ${words}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(user.folder, { recursive: true })).toEqual(before);
  for (const path of Object.keys(own)) expect(read(user, path)).toBe("mine");
});

test("only all of Turnlog as a site has the National Dex, and it is not fetched in advance", async () => {
  const user = new User();
  const holds = (bytes) => Buffer.from(bytes).includes("pecharunt");
  const holdersIn = async (command) => {
    await user.run(`publish ${command}`);
    const files = unzipSync(readFileSync(join(user.folder, command.split(" ").at(-1))));
    return { files, names: Object.keys(files).filter((name) => holds(files[name])) };
  };
  expect((await holdersIn("lantern-league -o lantern.zip")).names).toEqual([]);

  const { files, names } = await holdersIn("-o all.zip");
  const precache = JSON.parse(/PRECACHE = (.*);/.exec(Buffer.from(files["service-worker.js"]).toString())[1]);
  expect(names).toEqual([expect.stringMatching(/content-\w+\.json$/)]);
  expect([precache.onceUsed.includes(names[0]), precache.files.includes(names[0])]).toEqual([true, false]);
  const [, forStudio] = Object.entries(files).find(([name]) => /\/datapacks-\w+\.zip$/.test(name));
  expect(Object.keys(unzipSync(forStudio)).filter((name) => name.startsWith("national-dex"))).toEqual([]);

  await user.run("publish -o all.html");
  expect(read(user, "all.html")).not.toContain('"id":"national-dex"');
  expect(read(user, "all.html")).toContain('"id":"lantern-league"');
});
