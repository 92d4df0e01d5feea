/** Installs the committed HEAD in the three supported ways. It needs the npm registry, so `npm test` leaves it out. */
import { execFile, spawn } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { REPOSITORY, Running } from "@turnlog/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "turnlog-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// As a user's shell has it: without the settings that npm and pnpm hand to scripts, or this checkout's tools.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_ENV|NODE_PATH|INIT_CWD)/.test(name)),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(REPOSITORY) && !folder.startsWith("."))
    .join(":"),
  TURNLOG_STORE: "store.db",
  // A build of the same sources gives the same files, so only the global install starts with no cache.
  TURBO_CACHE_DIR: join(REPOSITORY, ".turbo/cache"),
};
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const gitUrl = `git+${pathToFileURL(REPOSITORY.replace(/\/$/, ""))}`;

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true, "type": "module"}');
  return folder;
}

// The tarball is made in this clone, which is then set aside until the last test, since the tarball must not need it.
const clone = join(scratch, "clone");
const setAside = join(scratch, "set-aside");
const majorVersion = async () => Number.parseInt(await run(clone, "npm", "start", "--", "--version"), 10);
let firstVersion = Number.NaN;

const installers = {
  async tarball(project) {
    await run(scratch, "git", "clone", "--quiet", REPOSITORY, clone);
    firstVersion = await majorVersion();
    // Packing must build for itself.
    rmSync(join(clone, "apps/cli/dist"), { recursive: true });
    await run(clone, "npm", "pack", "--pack-destination", project);
    renameSync(clone, setAside);
    await run(project, "npm", "install", `./${readdirSync(project).find((file) => file.endsWith(".tgz"))}`);
    return join(project, "node_modules/.bin/turnlog");
  },
  async git(project) {
    await run(project, "npm", "install", "--allow-git=root", gitUrl);
    return join(project, "node_modules/.bin/turnlog");
  },
  async global(project) {
    const words = ["install", "--global", "--prefix", project, "--allow-git=root", gitUrl];
    await run(project, "env", "-u", "TURBO_CACHE_DIR", "npm", ...words);
    return join(project, "bin/turnlog");
  },
};

// Each of these mostly waits, or uses one core, so they all run at once. A failure is reported where it is awaited.
const ready = {};
beforeAll(async () => {
  for (const [way, install] of Object.entries(installers)) ready[way] = install(emptyProject(way));
  await Promise.allSettled(Object.values(ready));
}, 1_800_000);

describe.each(Object.keys(installers))("installed: %s", (way) => {
  const project = join(scratch, way);
  let executable = "";
  const turnlog = (args) => run(project, executable, ...args.split(" "));
  beforeAll(async () => {
    executable = await ready[way];
  });

  test.concurrent.each(["pokemon", "knight", "swingy", "league"])("it plays and replays %s", async (game) => {
    await turnlog(`play ${game} --save ${game} --seed 1 --auto 12`);
    await turnlog(`replay export ${game} -o ${game}.jsonl`);
    await turnlog(`replay verify ${game}.jsonl`);
    expect(await turnlog(`replay show ${game}.jsonl`)).toMatch(/^> \S/m);
  });

  test("it makes and checks a pack", async () => {
    await turnlog("pack new mine");
    expect(JSON.parse(await turnlog("pack check mine --json")).ok).toBe(true);
  });

  test("it runs the arena on worker threads", async () => {
    expect(JSON.parse(await turnlog("arena --battles 42000 --threads 2 --json")).battles).toBe(42_000);
  });

  test("it serves the viewer", async () => {
    const server = new Running(spawn(executable, ["web", "--port", "0", "--no-open"], { cwd: project, env }));
    const [address] = await server.sees(/http:\/\/\S+(?=\s)/);
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text())[1];
    expect((await (await fetch(new URL(script, address))).text()).length).toBeGreaterThan(50_000);
  });

  test("it serves the studio", async () => {
    const words = ["studio", "new-pack", "--port", "0", "--no-open"];
    const [address] = await new Running(spawn(executable, words, { cwd: project, env })).sees(
      /http:\/\/\S+(?=\s)/,
    );
    expect(await (await fetch(address)).text()).toMatch(/studio-\w+\.css/);
  });

  if (way !== "tarball") return;

  const examples = ["api", "elo", "league-api"].flatMap((page) =>
    [...readFileSync(join(REPOSITORY, `docs/${page}.md`), "utf8").matchAll(/^```js\n([\s\S]*?)^```/gm)].map(
      ([, code], index) => [`${page}-${index + 1}.js`, code],
    ),
  );

  test.each(examples)("the manual's example %s prints what it says", async (file, code) => {
    writeFileSync(join(project, file), code);
    const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => `${line}\n`).join("");
    expect(promised).not.toBe("");
    expect(await run(project, "node", file)).toBe(promised);
  });

  test("the entry points have types", async () => {
    writeFileSync(
      join(project, "typed.ts"),
      `import { openStore } from "turnlog";
      import { createElo } from "turnlog/elo";
      import { loadLeague } from "turnlog/league";
      const league = await loadLeague();
      const battle = league.battle({ teams: { player: league.randomTeam(), opponent: league.parseTeam("") } });
      export const hp: number | undefined = battle.view("player").sides.opponent.team[0]?.hp;
      // @ts-expect-error
      battle.view("player").sides.opponent.team[0]?.hitPoints;
      const game = await (await openStore(":memory:")).resume("a");
      export const figures: number[] = [game.revision, createElo().player().rating];
      // @ts-expect-error
      game.answer(true);
      // @ts-expect-error
      createElo({ rounding: "up" });`,
    );
    const tsc = join(REPOSITORY, "node_modules/.bin/tsc");
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
    expect(await run(project, tsc, ...flags, "typed.ts")).toBe("");
  });
});

test("`changeset version` moves the version that --version prints", async () => {
  await ready.tarball;
  renameSync(setAside, clone);
  writeFileSync(join(clone, ".changeset/big.md"), '---\n"turnlog": major\n---\n\nSomething big.\n');
  await run(clone, "node_modules/.bin/changeset", "version");
  expect(await majorVersion()).toBe(firstVersion + 1);
  expect(readFileSync(join(clone, "CHANGELOG.md"), "utf8")).toContain("Something big.");
}, 900_000);
