import { readFileSync } from "node:fs";
import { join } from "node:path";
import { advance, decideAt, diceFor, finish, SIDES, startingHead } from "@turnlog/core";
import { analystFor } from "@turnlog/search";
import { filesIn, Playthrough, packsOf, REPOSITORY } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { inMemory, loadPacksIn } from "../../packs/src/index.ts";
import { teamArena } from "../src/arena/capability.ts";
import { teams } from "../src/teams.ts";

const manual = readFileSync(join(REPOSITORY, "docs/packs-league.md"), "utf8");
const example = (text) =>
  [...manual.matchAll(/```yaml\r?\n(.*?)```/gs)].find(([, yaml]) => yaml.includes(text))[1];
const [REGIONAL, MEGA, CUP] = ["Tundra Furnaram:", "Blazing Furnaram:", "Harbour Cup:"].map(example);
const MORE = `
items:
  Crown: {}
species:
  Crowned Beaconwhal: {form_of: beaconwhal, needs_item: crown, abilities: intimidate, replaces_moves: {scald: surf}}
formats:
  Dealt:
    random_teams: true
    pp_ups: true
    gimmicks: terastallize
    sets:
      furnaram: {level: 71, moves: [ember], item: leftovers, tera_types: water, ivs: {speed: 0}}
      beaconwhal: {level: 72, moves: [scald], item: crown}
  Little: {max_level: 5, team_size: 3}
  No Megas: {gimmicks: mega, bans: {species: blazing furnaram}}
`;
const files = new Map(
  [REGIONAL, MEGA, CUP, MORE].map((yaml, index) => [`${index}.yaml`, Buffer.from(`game: league\n${yaml}`)]),
);
const workspace = inMemory(files, filesIn(join(REPOSITORY, "datapacks")));
const packs = loadPacksIn(workspace, {
  references: [...files.keys()],
  games: [packsOf("pokemon").game, packsOf("league").game],
});
const { content } = packs.pinned;

const read = (text, format) => teams.read(text, content, format);
const listed = (problems) => problems.map(({ line, message }) => `${line}: ${message}`);
const random = (seed, format, level) => teams.random(content, diceFor("formats").bot(seed), level, format);
const seeds = Array.from({ length: 40 }, (_, seed) => seed);

function opened(team, format) {
  const game = new Playthrough(packs);
  game.open(teams.opening({ player: team, opponent: team }, "greedy", format));
  return game;
}

describe("the manual's forms", () => {
  it("take five lines and under ten", () => {
    expect([REGIONAL, MEGA].map((yaml) => yaml.trim().split("\n").length)).toEqual([5, 9]);
  });

  it("Mega Evolve in a plain battle", () => {
    const game = opened(read("Furnaram @ Ember Heart\n- Leer").team);
    game.play({ type: "choose", side: "player", choice: "move leer mega" });
    expect(game.head.state.battle.player.team[0].member.build.species).toBe("blazing-furnaram");
  });

  it("stay in a save's team as they were brought", () => {
    const { team } = read("Furnaram @ Ember Heart\n- Leer");
    const game = opened(team);
    game.play({ type: "choose", side: "player", choice: "move leer mega" });
    expect(teams.teamIn(game.head.state, "player")).toEqual(team);
  });

  it("are in random teams as their base, and never two of one species", () => {
    const all = seeds.map((seed) => random(seed));
    const furnarams = all.map((team) => team.filter(({ species }) => species.includes("furnaram")));
    expect(Math.max(...furnarams.map(({ length }) => length))).toBe(1);
    expect(new Set(furnarams.flat().map(({ species }) => species))).toEqual(
      new Set(["furnaram", "tundra-furnaram"]),
    );
    expect(furnarams.flat().map(({ item }) => item)).toContain("ember-heart");
  });
});

describe("a paste", () => {
  it("brings a Mega as its base, which must hold the stone", () => {
    const { team, illegalities, idle } = read(
      "Blazing Furnaram @ Ember Heart\nAbility: Tough Claws\n- Ember",
    );
    expect(team).toMatchObject([{ name: "Furnaram", species: "furnaram", ability: "blaze" }]);
    expect([...illegalities, ...idle]).toEqual([]);
    expect(listed(read("Blazing Furnaram\n- Ember").problems)).toEqual([
      "1: Blazing Furnaram exists only in battle, and it must hold Ember Heart to become that.",
    ]);
  });

  it("brings a base that holds a form's item as that form", () => {
    expect(read("Beaconwhal @ Crown\n- Scald").team).toMatchObject([
      { species: "crowned-beaconwhal", ability: "intimidate", moves: ["surf"] },
    ]);
  });

  it("keeps a Tera type, in both of Showdown's formats, where some format has a use for it", () => {
    const { team } = read("Furnaram\nTera Type: Water\n- Ember");
    expect(team[0].teraType).toBe("water");
    expect(read(teams.write(team, content)).team).toEqual(team);
    expect(read("Furnaram||||ember|||||||,,,,,Water").team).toEqual(team);
    expect(listed(read("Furnaram\nTera Type: Watr\n- Ember").problems)).toEqual([
      '2: There is no type "Watr". Did you mean "Water"?',
    ]);
    const plain = teams.read("Furnaram\nTera Type: Stellar\n- Ember", packsOf("league").pinned.content);
    expect(plain.team[0]).not.toHaveProperty("teraType");
  });
});

describe("a format", () => {
  it("refuses a team for each of its rules, at the line", () => {
    const text =
      "Furnaram @ Leftovers\n- Minimize\n\nTundra Furnaram @ Leftovers\n- Ember\n\nBeaconwhal\n- Scald";
    expect(listed(read(text, "harbour-cup").refusals)).toEqual([
      "1: The team has 3 creatures, and Harbour Cup takes at least 4.",
      "2: Minimize is banned in Harbour Cup: it is no fun to miss.",
      "2: Furnaram cannot learn Minimize.",
      "4: The team already has Furnaram, and Harbour Cup allows each species only once.",
      "4: The team already has Leftovers, and Harbour Cup allows each item only once.",
      "7: This team has Furnaram and Beaconwhal, and Harbour Cup allows at most 1 starter.",
    ]);
    expect(read(text, "doubles").refusals).toEqual([]);
  });

  it("refuses a level above its highest, and a base with the stone of a banned Mega", () => {
    expect(listed(read("Furnaram\nLevel: 6\n- Ember", "little").refusals)).toContain(
      "2: Furnaram is at level 6, and the most in Little is 5.",
    );
    expect(read("Furnaram\n- Ember", "no-megas").refusals).toEqual([]);
    expect(read("Furnaram @ Ember Heart\n- Ember", "no-megas").refusals).toHaveLength(1);
  });

  it.each([
    ["harbour-cup", 6, 30],
    ["little", 3, 5],
    ["no-megas", 6, 100],
  ])("deals teams that %s allows", (format, size, level) => {
    for (const seed of seeds) {
      const team = random(seed, format);
      expect(team.map((build) => build.level)).toEqual(Array(size).fill(level));
      expect(read(teams.write(team, content), format).illegalities).toEqual([]);
    }
  });

  it("deals from its sets, with their levels", () => {
    const team = random(1, "dealt").toSorted((a, b) => a.level - b.level);
    expect(team).toMatchObject([
      { species: "furnaram", level: 71, teraType: "water", ivs: { hp: 31, speed: 0 }, evs: { hp: 85 } },
      { species: "crowned-beaconwhal", level: 72, moves: ["surf"] },
    ]);
    expect(read(teams.write(team, content), "dealt").illegalities).toEqual([]);
  });

  it("starts a battle with its level, its PP Ups and its rules", () => {
    const started = (format) =>
      opened(read("Furnaram\n- Ember").team, format).events.find(({ type }) => type === "BattleStarted").data;
    expect(started("harbour-cup")).toMatchObject({
      format: { id: "harbour-cup", actives: 2, picks: 4, gimmicks: ["terastallize"] },
      player: { team: [{ build: { level: 30 }, pp: [25] }] },
    });
    expect(started("dealt").player.team[0].pp).toEqual([40]);
  });

  it.each(SIDES)("leaves the %s no turn to analyse, if a match is given up in team preview", (side) => {
    const { game, pinned } = packs;
    const entrants = { player: { name: "Ada", team: null }, opponent: { name: "Bo", team: null } };
    const analyst = analystFor(game, { side });
    let head = startingHead(game, "preview", pinned);
    const play = (command) =>
      decideAt(head, command).flatMap((event) => {
        const before = head;
        head = advance(before, event, () => pinned);
        const logged = { ...event, revision: head.revision, metadata: {} };
        return analyst.follow({ before, event: logged, after: head }) ?? [];
      });
    play(game.matches.opening(entrants, { format: "harbour-cup" }));
    const analyses = play(game.matches.forfeit(["opponent"], "left")).map(finish);
    const result = side === "player" ? "won" : "lost";
    expect(analyses).toMatchObject([{ result, turns: [], verdict: null }]);
  });

  it("keeps what it bans, and what exists only in battle, out of the arena", () => {
    const sampler = teamArena.sampler(content, 30, "no-megas");
    const drawn = seeds.flatMap((seed) => sampler.team(diceFor("arena").bot(seed), "furnaram"));
    expect(
      drawn.filter(({ species, item }) => species === "blazing-furnaram" || item === "ember-heart"),
    ).toEqual([]);
  });
});

it.each([
  ["formats: {A: {actives: 2, picks: 1}}", "at least as many must be brought"],
  ["formats: {A: {team_size: 7}}", "at most 6 creatures"],
  ["formats: {A: {conditions: burn}}", "Use a field, weather or terrain"],
  ["formats: {A: {}, B: {sets_of: a}}", 'has no "sets" of its own'],
  ["species: {A: {form_of: furnaram, mega: {}}}", 'with "item" or "move"'],
  [
    "species: {Sootlamb: {form_of: furnaram, battle_only: true}}",
    /cannot be a starter.*Name "furnaram"|Name "furnaram".*cannot be a starter/s,
  ],
])("refuses the pack %s", (yaml, message) => {
  expect(() => packsOf("league", `game: league\n${yaml}`)).toThrow(message);
});
