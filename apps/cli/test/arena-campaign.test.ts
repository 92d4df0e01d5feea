import { readFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const species = (more) =>
  `{types: [plain], moves: [jab, kick], base_exp: 1, growth_rate: fast, ${more}
    base_stats: {hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50}}`;

/** At level 20, a starter cannot lose to Pip or Fay, nor beat Ogre. */
const REGION = `
game: league
extends: []
fallback_move: jab
types: {Plain: {}}
moves:
  Jab: {type: plain, power: 110}
  Kick: {type: plain, power: 130, accuracy: 85}
species:
  Ant: ${species("starter: true,")}
  Bat: ${species("starter: true,")}
  Cat: ${species("")}
trainers:
  Pip: {badge: Pip Badge, bot: greedy, team: [{species: cat, level: 2}]}
  Fay: {team: [{species: cat, level: 3}]}
  Ogre: {badge: Ogre Badge, bot: greedy, team: [{species: cat, level: 100}]}
places:
  Home: {kind: town, gym: pip, ways: {to: peak, badge: Pip Badge}}
  Peak: {kind: town, trainers: [fay], gym: ogre}
campaign: {starting_level: 20}
`;

async function arena(flags, region = REGION) {
  const user = new User({ "region.yaml": region });
  const { status, stdout, stderr } = await user.run(`arena --pack region.yaml ${flags}`);
  return { user, status, stdout, stderr, json: () => ({ ...JSON.parse(stdout), seconds: 0 }) };
}

describe("turnlog arena --campaign", () => {
  it("names the wall and the walkover, in the terminal and on the page", async () => {
    const { user, stdout } = await arena("--campaign --threads 1 --html report.html");
    const page = readFileSync(join(user.folder, "report.html"), "utf8");
    for (const text of [stdout.replace(/\s+/g, " "), page]) {
      expect(text).toContain("Pip is a walkover: the sensible bot won 20 of 20 first tries.");
      expect(text).toContain("Ogre is a wall: the sensible bot won 0 of 20 first tries, and gave up 20 runs");
      expect(text).toContain("First tries at leaders lost: 50.0%, where the aim is 10% to 40%.");
      expect(text).not.toContain("Fay");
    }
    expect(stdout).toMatch(/Ogre +100 +20\.0 +20 +0% +4\.0 +20 /);
  });

  it("gives the same result on any number of threads, and for a starter on its own", async () => {
    const even = REGION.replace("level: 100", "level: 20");
    const [one, two, bat] = await Promise.all(
      ["--threads 1", "--threads 2", "--threads 1 --focus BAT --policy sensible"].map(async (flags) =>
        (await arena(`--campaign --runs 3 --json ${flags}`, even)).json(),
      ),
    );
    expect(two).toEqual(one);
    expect(bat.bots.map(({ starters }) => starters)).toEqual([[one.bots[0].starters[1]]]);
    const { runs, finished, trainers } = one.bots[0];
    const ogre = trainers.at(-1);
    expect(ogre.triesWon.count).toBe(finished);
    expect(ogre.gaveUp).toBe(runs - finished);
    expect(ogre.triesWon.of).toBeGreaterThan(runs);
  });

  it.each([
    ["--campaign --focus cat", REGION, 'no starter "cat"'],
    ["--campaign --policy greedy", REGION, "Give --policy sensible or naive"],
    ["--campaign", REGION.slice(0, REGION.indexOf("trainers:")), "These packs have no campaign"],
    ["--runs 3", REGION, "give --campaign too"],
  ])("refuses %s where it cannot work", async (flags, region, reason) => {
    const { status, stderr } = await arena(flags, region);
    expect(status).not.toBe(0);
    expect(stderr).toContain(reason);
  });
});
