import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { expect, test } from "vitest";

const STATS = "{ hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50 }";
/** The starter can only faint, so its first battle ends a Nuzlocke. */
const PACK = `game: league
extends: [league-core]
moves:
  Swoon: { type: normal, category: status, priority: 1, pp: 9, target: user, effects: [{ faint: true }] }
species:
  Pup: { types: normal, base_stats: ${STATS}, base_exp: 60, growth_rate: fast, moves: swoon, starter: true }
  Mouse: { types: normal, base_stats: ${STATS}, base_exp: 60, growth_rate: fast, moves: splash }
places:
  Home: { kind: town, gym: boss }
trainers:
  Boss: { team: [{ species: mouse, level: 5 }], badge: Top Badge, bot: greedy }
people:
  Ned:
    at: home
    scene: [{ if: a, say: "You have {#b}.", else: [{ set: a }, { add: b }] }]
`;
const PLAY = "play --pack p.yaml --save run --challenge nuzlocke --challenge no-items";

test("a run says that it kept its challenges, unless it is a fork, changed packs or was forged", async () => {
  const user = new User({ "p.yaml": PACK, "q.yaml": PACK.replace("pp: 9", "pp: 8") });
  const runOf = async (source) => JSON.parse((await user.run(`replay stats ${source} --json`)).stdout).run;
  await user.run(`${PLAY} --auto 2`);
  await user.run("replay export run -o early.jsonl");
  await user.run(`${PLAY} --auto 50`);
  expect((await user.run("replay verify run")).stdout).toContain(
    "This run verifies, and kept its challenges.",
  );
  expect(await runOf("run")).toMatchObject({
    challenges: [{ id: "nuzlocke" }, { id: "no-items" }],
    catches: [{ species: "Pup", place: "Home", fate: "lost" }],
    losses: [{ name: "Pup", level: 5, place: "Home", foe: expect.stringContaining("Boss") }],
    result: "lost",
    kept: true,
  });
  expect((await user.run("play --save run --challenge level-cap")).stderr).toContain(
    'The save "run" was not started with --challenge level-cap.',
  );

  await user.run("replay fork early.jsonl --at 1 --save again");
  await user.run("play --save again --pack q.yaml --auto 1");
  expect(await runOf("again")).toMatchObject({
    verified: true,
    kept: false,
    caveats: ["packs-changed", "fork"],
  });

  const log = readFileSync(join(user.folder, "early.jsonl"), "utf8");
  writeFileSync(join(user.folder, "forged.jsonl"), log.replace('"data":{"challenges":[', '$&"level-cap",'));
  expect((await user.run("replay stats forged.jsonl")).stdout).toContain("This run does not verify");
});

test.each([
  ["play --challenge nuzloke", 1, 'League has no challenge "nuzloke". Did you mean "nuzlocke"?'],
  ["play knight --challenge nuzlocke", 1, "Knight has no challenges."],
  ["play league --challenge nuzlocke --level 9", 2, "--challenge cannot be used with --level"],
])("%s is refused", async (words, status, message) => {
  expect(await new User().run(words)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test("the help lists the challenges", async () => {
  expect((await new User().run("play --help")).stdout).toMatch(
    /League:\n +nuzlocke\n.*level-cap\n.*no-items\n/s,
  );
});

test("a scene is played from the flags that are given", async () => {
  const { stdout } = await new User({ "p.yaml": PACK }).run("play --pack p.yaml --scene Ned --flags a,b=2");
  expect(stdout).toContain("You have 2.");
});
