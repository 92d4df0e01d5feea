import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { describe, expect, it } from "vitest";

const stats = (figure) =>
  `base_stats: {hp: ${figure}, attack: ${figure}, defense: ${figure}, special_attack: ${figure}, special_defense: ${figure}, speed: ${figure}}`;
const species = (figure, more) =>
  `{types: [plain], moves: [jab, kick, slam], base_exp: 50, growth_rate: fast, ${stats(figure)}, ${more}}`;

const ELK = `Elk: ${species(80, "abilities: [hardy, keen]")}`;

/** Small, so that few battles rate all of it. */
const SOUND = `
game: league
extends: []
fallback_move: jab
types: {Plain: {}}
moves:
  Jab: {type: plain, power: 110}
  Kick: {type: plain, power: 130, accuracy: 85}
  Slam: {type: plain, power: 120, recoil: 1/8}
  Peck: {type: plain, power: 105}
  Nip: {type: plain, power: 110}
  Swat: {type: plain, power: 115}
  Brace: {type: plain, effects: [{user: {stages: {defense: 1}}}]}
  Hum: {type: plain, effects: [{stages: {attack: -1}}]}
  Lost Art: {type: plain, power: 999}
abilities:
  Keen: {hooks: [{when: attacking, multiply: {damage: 1.05}}]}
  Hardy: {hooks: [{when: defending, multiply: {damage: 0.95}}]}
  Calm: {}
items:
  Band: {hooks: [{when: attacking, multiply: {damage: 1.1}}]}
  Crumbs: {hooks: [{when: end-of-turn, heal: 1/32}]}
  Lens: {hooks: [{when: attacking, add: {critical: 1}}]}
  Cloak: {hooks: [{when: defending, multiply: {damage: 0.9}}]}
  Ring: {hooks: [{when: end-of-turn, heal: 1/16}]}
species:
  Ant: ${species(80, "abilities: [keen], teachable: [brace, hum, peck, nip, swat]")}
  Bat: ${species(80, "abilities: [keen], teachable: [brace]")}
  Cat: ${species(80, "abilities: [hardy], teachable: [brace]")}
  Doe: ${species(80, "abilities: [calm]")}
  ${ELK}
  Fawn: ${species(30, "evolves: [{into: doe, level: 20}]")}
  Gnat: ${species(30, "meant_to_be_weak: true")}
`;

const FILES = {
  "sound.yaml": SOUND,
  "ants.txt": "Ant\n- Jab\n",
  "bats.txt": "Bat\n- Jab\n",
  "gnats.txt": "Gnat\n- Jab\n",
};

async function arena(flags, files = {}) {
  const user = new User({ ...FILES, ...files });
  const { status, stdout, stderr } = await user.run(`arena --pack sound.yaml ${flags}`);
  expect(status, stderr).toBe(0);
  return { user, stdout, json: () => ({ ...JSON.parse(stdout), seconds: 0 }) };
}

function blamedIn({ species, moves, abilities, items }) {
  const all = [...species, ...moves, ...abilities, ...items];
  return Object.fromEntries(all.flatMap(({ id, verdict }) => (verdict ? [[id, verdict]] : [])));
}

describe("turnlog arena on a League pack", () => {
  it("raises no alarm on a sound pack, and says what it could not rate", async () => {
    const { user, stdout } = await arena("--battles 300 --threads 1 --html report.html");
    expect(stdout).toContain("No outliers");
    expect(stdout).not.toContain("too few battles");
    expect(stdout).toMatch(/Gnat +\d+ +[12]?\d\.\d% .* meant to be weak$/m);
    expect(stdout).toContain("Not rated (no species can know it at level 100): Lost Art.");
    const page = readFileSync(join(user.folder, "report.html"), "utf8");
    for (const text of ["No outliers", "5 items rated", "Hardy", "Lost Art"]) expect(page).toContain(text);
    expect(page).not.toMatch(/<script|src=|href=|url\(/);
    expect(existsSync(user.store)).toBe(false);
  });

  it.each([
    ["species", "elk", ELK, ELK.replaceAll("80", "160")],
    ["status move", "hum", "{stages: {attack: -1}}", "{faint: true}"],
    ["ability", "calm", "Calm: {}", "Calm: {hooks: [{when: defending, multiply: {damage: 1/6}}]}"],
    ["item", "ring", "heal: 1/16", "foe: {damage: 1/2}"],
  ])("names a broken %s, and nothing else", async (_, id, sound, broken) => {
    const files = { "sound.yaml": SOUND.replace(sound, broken) };
    const { json } = await arena("--battles 600 --threads 1 --json", files);
    expect(blamedIn(json())).toEqual({ [id]: "strong" });
  });

  it("gives the same result on any number of threads", async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((count) => arena(`--battles 100 --focus BAT --json --threads ${count}`)),
    );
    expect(two.json()).toEqual(one.json());
    expect(one.json().focus).toBe("bat");
  });
});

describe("turnlog arena --team", () => {
  it("gives like teams an even chance, with its interval", async () => {
    const { json } = await arena("--team ants.txt --team bats.txt --battles 400 --threads 1 --json");
    const [ants, bats] = json().teams;
    expect([ants.name, ants.wins + bats.wins]).toEqual(["ants.txt", 400]);
    expect(ants.interval[0]).toBeLessThan(0.5);
    expect(ants.interval[1]).toBeGreaterThan(0.5);
  });

  it("gives the chance of the first team, whichever side it plays", async () => {
    const { stdout } = await arena(
      "--team gnats.txt --team ants.txt --battles 10 --threads 1 --policy search",
    );
    expect(stdout).toContain("The chance that gnats.txt beats ants.txt is 0.0% (0.0-27.8%).");
  });

  it.each([
    ["--team random", 2, "give --team twice"],
    ["--team random --team random --level 5", 2, "cannot be used with"],
    ["--policy quick", 1, "Give --policy random or greedy."],
    ["--pack sound.yaml --battles 1000001", 1, "1,000,000 battles at most"],
  ])("refuses %s", async (flags, status, message) => {
    expect(await new User(FILES).run(`arena ${flags}`)).toEqual({
      status,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
