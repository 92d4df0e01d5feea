import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, User } from "@turnlog/testing";
import { expect, test } from "vitest";

const [, MINE] = /```js\n(\/\/ mine\.mjs.*?)```/s.exec(
  readFileSync(join(REPOSITORY, "docs/league-bots.md"), "utf8"),
);
const FILES = {
  "mine.mjs": MINE,
  "first.mjs": "await 0;\nexport default () => ({ choose: ({ choices }) => choices[0] });",
  "dice.mjs": 'export default (league, { seed }) => league.bot("random", { seed });',
  "throws.mjs":
    'export default () => ({ choose(view) { if (view.turn > 1) throw new Error("Oops"); return view.choices[0]; } });',
  "cheats.mjs": 'export default () => ({ choose: (view) => view.choices.push("win") && "win" });',
  "empty.mjs": "export const bot = 1;",
};

async function arena(flags) {
  return JSON.parse((await new User(FILES).run(`arena --battles 12 --json ${flags}`)).stdout);
}

test("the manual's bot beats greedy in the arena", async () => {
  const { bots, faults } = await arena("--bots ./mine.mjs greedy --threads 1");
  expect([bots.map(({ name }) => name), faults]).toEqual([["./mine.mjs", "greedy"], []]);
});

test("a bot that chooses by its seed gets the same result on any number of threads", async () => {
  const run = (threads) => arena(`--bots ./dice.mjs random first.mjs --threads ${threads}`);
  const { bots, faults } = await run(2);
  expect([bots.length, faults]).toEqual([3, []]);
  expect((await run(1)).bots).toEqual(bots);
});

test("a bot that throws or chooses illegally is named, and loses that battle only", async () => {
  const user = new User(FILES);
  const { stdout, status } = await user.run(
    "arena --bots throws.mjs cheats.mjs first.mjs --battles 6 --json",
  );
  const { bots, faults } = JSON.parse(stdout);
  expect([status, bots.map(({ name, wins }) => [name, wins])]).toEqual([
    0,
    [
      ["first.mjs", 4],
      ["throws.mjs", 2],
      ["cheats.mjs", 0],
    ],
  ]);
  expect(faults.join("\n")).toMatch(/cheats.mjs chose "win".*throws.mjs threw: Oops/s);
  expect(await user.run("arena --bots empty.mjs greedy")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("default export"),
  });
});

test("a battle against a module verifies, names no module in its log, and is written for Showdown", async () => {
  const user = new User(FILES);
  expect((await user.run("battle --bot ./first.mjs --save a --seed 1", "exit\n")).stdout).toContain(
    "against the custom bot",
  );
  expect((await user.run("battle --save a")).stderr).toContain("Give its module again with --bot.");
  const { stdout, stderr } = await user.run("battle --bot ./throws.mjs --save a --auto");
  expect([stderr, stdout]).toEqual([
    "./throws.mjs threw: Oops\n",
    expect.stringContaining("You won the battle!"),
  ]);
  expect((await user.run("replay verify a")).status).toBe(0);
  expect((await user.run("replay export a")).stdout).not.toContain(".mjs");
  expect((await user.run("replay export a --showdown")).stdout).toMatch(
    /^\|gametype\|singles\n.*\|start\n\|switch\|p1a: .*\|move\|.*\|win\|Player\n$/s,
  );
});
