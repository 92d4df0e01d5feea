import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const species = (figure, types, move) =>
  `{types: [${types}], moves: [${move}], base_exp: 50, growth_rate: fast, base_stats: {hp: ${figure}, attack: ${figure}, defense: ${figure}, special_attack: ${figure}, special_defense: ${figure}, speed: ${figure}}}`;

const ODDITIES = `
species:
  Titan: ${species(900, "normal", "ember")}
  Wisp: ${species(50, "ghost", "tackle")}
  constructor: ${species(50, "ghost", "tackle")}
`;

async function arena(user, flags) {
  const { status, stdout, stderr } = await user.run(`arena --json ${flags}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe("turnlog arena", () => {
  it("spreads the battles over every pair, and reports each from both sides", async () => {
    const user = new User();
    const { battles, turns, seconds, species, matchups } = await arena(user, "--battles 2100");
    expect(battles).toBe(2100);
    expect(turns).toBeGreaterThan(battles);
    expect(seconds).toBeGreaterThan(0);
    expect(species).toHaveLength(7);
    for (const { id, winRate } of species) {
      const met = Object.entries(matchups[id]);
      expect(met).toHaveLength(6);
      for (const [other, { battles, wins, draws }] of met) {
        expect([battles, wins + draws + matchups[other][id].wins]).toEqual([100, 100]);
      }
      expect(winRate).toBe(met.reduce((sum, [, { wins }]) => sum + wins, 0) / 600);
    }
    expect(matchups.squirtle.charmander.wins).toBeGreaterThan(90);
    expect(existsSync(user.store)).toBe(false);
  });

  it("gives the same result on any number of threads, and another for another seed, level or policy", async () => {
    const user = new User();
    const runs = ["--threads 1", "--threads 3", "--seed other", "--level 5", "--policy greedy"];
    const [one, three, ...others] = await Promise.all(
      runs.map((flags) => arena(user, `--battles 9001 ${flags}`)),
    );
    expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
    for (const other of others) expect(other.matchups).not.toEqual(one.matchups);
  });

  it("rates the unbeaten, and counts draws between those who cannot hurt each other", async () => {
    const { species, matchups } = await arena(
      new User({ "odd.yaml": ODDITIES }),
      "--pack odd.yaml --battles 900",
    );
    expect(species[0]).toMatchObject({ id: "titan", winRate: 1, rating: expect.any(Number) });
    expect(matchups.wisp.constructor).toEqual({ battles: 20, wins: 0, draws: 20 });
  });

  it("plays only the focus, named in any case", async () => {
    const { matchups } = await arena(new User(), "--focus ONIX --battles 600");
    expect(Object.values(matchups.onix).map(({ battles }) => battles)).toEqual([
      100, 100, 100, 100, 100, 100,
    ]);
    expect(Object.keys(matchups.pikachu)).toEqual(["onix"]);
  });

  it("prints a table and the outliers, and writes a page that needs nothing else", async () => {
    const user = new User({ "odd.yaml": ODDITIES });
    const { stdout } = await user.run("arena --pack odd.yaml --battles 900 --html report.html");
    expect(stdout).toContain('900 battles among 10 species at level 20, random moves, seed "arena".');
    expect(stdout).toMatch(/^ 1 +Titan +\d+ +100\.0% +97\.9-100\.0% +0\.0%$/m);
    expect(stdout).toContain("Titan is too strong: it wins 100.0% of its battles.");
    const page = readFileSync(join(user.folder, "report.html"), "utf8");
    expect(page).toContain("Titan against Onix: 20 wins in 20 battles");
    expect(page).not.toMatch(/<script|src=|href=|url\(/);
  });

  it.each([
    ["--focus pikchu", 1, 'no species "pikchu". Did you mean "pikachu"?'],
    ["--pack knight-classic", 1, "has no arena"],
    ["--focus zzzzzzzz", 1, "Give --focus bulbasaur, charmander,"],
    ["--battles 3", 1, "Give --battles 7 or more"],
    [
      "--battles 4000000000 --html nowhere/report.html",
      1,
      "nowhere/report.html: there is no such file or folder",
    ],
    ["--battles 0", 2, "whole number from 1"],
    ["--threads 0", 2, "whole number from 1"],
    ["--level 101", 2, "from 1 to 100"],
    ["--policy clever", 2, "random, greedy"],
  ])("refuses %s", async (flags, status, message) => {
    expect(await new User().run(`arena ${flags}`)).toEqual({
      status,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("leaves no page, and keeps an earlier one, when it is refused", async () => {
    const user = new User({ "old.html": "old" });
    await Promise.all(["old", "new"].map((name) => user.run(`arena --battles 1 --html ${name}.html`)));
    expect(readFileSync(join(user.folder, "old.html"), "utf8")).toBe("old");
    expect(existsSync(join(user.folder, "new.html"))).toBe(false);
  });
});
