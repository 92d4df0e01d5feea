import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";

const GEODUDE = `
species:
  geodude:
    types: [rock, ground]
    base_stats: {hp: 40, attack: 80, defense: 100, special_attack: 30, special_defense: 30, speed: 20}
    base_exp: 60
    growth_rate: medium_slow
    effort_points: {defense: 1}
    moves: [tackle, rock-throw]
    starter: true
`;
const author = () => new User({ "geodude.yaml": GEODUDE });
const edit = (user, text) => writeFileSync(join(user.folder, "geodude.yaml"), text);
const events = async (user) => JSON.parse((await user.run("saves --json")).stdout)[0].events;

test("a one-file pack adds a fourth starter, which can win", async () => {
  const user = author();
  const { stdout } = await user.run("play --pack geodude.yaml --save a --seed 1", "Ash\n4\n\nstats\n");
  expect(stdout).toMatch(/3\. Squirtle +4\. geodude/i);
  expect(stdout).toContain("Type: rock, ground");
  expect((await user.run("--save a --auto 1500")).stdout).toContain("You have won the game!");
});

test.each([
  ["broken.yaml", "broken.yaml:4:13"],
  ["absent.yaml", "absent.yaml"],
])("the pack %s is a clear error, and no store is made", async (pack, message) => {
  const user = new User({ "broken.yaml": GEODUDE.replace("[rock", "[rok") });
  expect(await user.run(`--pack ${pack}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(user.store)).toBe(false);
});

describe("packs that change under a save", () => {
  const started = async (answers = "") => {
    const user = author();
    await user.run("--pack geodude.yaml --save a --seed 1", `Ash\ngeodude\n\n${answers}`);
    return user;
  };
  const STRONGER = `${GEODUDE}moves: {tackle: {power: 200}}`;

  test("the same content, however it is written, changes nothing", async () => {
    const user = await started();
    edit(user, `# A comment\n${GEODUDE}`);
    expect((await user.run("--save a")).stdout).not.toContain("differ");
    await user.run("--save a --pack geodude.yaml");
    expect(await events(user)).toBe(4);
  });

  test("an edit is mentioned in one line, and adopted only with --pack", async () => {
    const user = await started();
    edit(user, STRONGER);
    expect((await user.run("--save a")).stdout.match(/^.*differ.*--pack .*geodude\.yaml$/gm)).toHaveLength(1);
    expect(await events(user)).toBe(4);
    expect((await user.run("--save a --pack geodude.yaml")).stdout).toContain("The packs have changed");
    expect((await user.run("--save a")).stdout).not.toContain("differ");
    expect(await events(user)).toBe(5);
  });

  test("in a fight, adoption waits for its end", async () => {
    const user = await started("leader\nfight\n");
    edit(user, STRONGER);
    const { stdout } = await user.run("--save a --pack geodude.yaml --auto 20");
    expect(stdout).toMatch(/once this fight or scene is over[\s\S]*Battle Ended!-+\nThe packs have changed/);
  });

  test("packs that lack what the save uses are refused", async () => {
    const user = await started();
    expect(await user.run("--save a --pack pokemon-classic")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('uses the species "geodude"'),
    });
    expect(await events(user)).toBe(4);
  });

  test("the save plays on after its pack is deleted", async () => {
    const user = await started();
    rmSync(join(user.folder, "geodude.yaml"));
    expect((await user.run("--save a", "stats\n")).stdout).toMatch(/gone or broken[\s\S]*Kind: geodude/i);
  });
});

test("a pack that is edited while the menu of saves is up is played as edited", async () => {
  const user = author();
  await user.run("--save a", "Ash\n");
  const running = user.start("--pack geodude.yaml");
  await running.sees(/start anew/);
  edit(user, GEODUDE.replace("geodude:", "Pebble:"));
  running.type("new", "Ash", "exit");
  expect((await running.finished).stdout).toContain("4. Pebble");
});

describe("trials", () => {
  const TRIAL = "--pack geodude.yaml --starter Geodude --level 12 --against pikachu --save t";

  test("a trial goes straight to the menu, and resumes by the same command", async () => {
    const user = author();
    expect((await user.run(TRIAL, "stats\ntrain\n")).stdout).toMatch(
      /Level: 12[\s\S]*has a Pikachu level 12/,
    );
    expect((await user.run(TRIAL)).stdout).toContain('Resuming "t": trial');
    expect((await user.run(TRIAL.replace("12", "13"))).status).toBe(1);
  });

  test("each flag works alone", async () => {
    expect((await author().run("--level 30", "Ash\n1\n\nstats\n")).stdout).toContain("Level: 30");
    expect((await author().run("--starter onix", "stats\n")).stdout).toContain("Kind: Onix\nLevel: 1");
    expect((await author().run("--against onix", "Ash\n1\n\ntrain\n")).stdout).toContain("has an Onix");
  });

  test("a misspelt species gets a guess", async () => {
    expect((await author().run("--against pikachoo")).stderr).toContain('Did you mean "pikachu"?');
  });

  test("an unknown species is named, and no store is made", async () => {
    const user = author();
    expect(await user.run("--starter geodude")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"geodude"'),
    });
    expect(existsSync(user.store)).toBe(false);
  });
});
