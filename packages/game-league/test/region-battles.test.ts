/** Two a side, forms and bosses on the road. The packs are the examples of docs/regions.md, as they are printed. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Playthrough, packsOf, REPOSITORY } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { dex } from "../src/dex/capability.ts";

const manual = readFileSync(join(REPOSITORY, "docs/regions.md"), "utf8");
const exampleUnder = (heading) =>
  `game: league\n${/```yaml\r?\n(.*?)```/s.exec(manual.slice(manual.indexOf(`## ${heading}`)))[1]}`;

/** A starter whose Smite always wins, and whose Nick takes exactly 3/5 of the foe's max HP. */
const HERO = `
game: league
moves:
  Smite: { type: normal, power: 900, priority: 1, never_misses: true, pp: 40 }
  Nick: { type: normal, category: status, priority: 1, effects: [{ damage: 3/5 }] }
species:
  Hero: { form_of: sootlamb, moves: [smite, nick, splash, explosion], learnset: {}, evolves: null, base_stats: { hp: 250 } }
campaign: { bag: { master-ball: 1 } }
`;

function trial(options, ...packs) {
  const loaded = packsOf("league", HERO, ...packs);
  expect(loaded.warnings).toEqual([]);
  const game = new Playthrough(loaded);
  const play = (command) => expect(game.play(command).refused).toBeUndefined();
  play({ type: "start-trial", starter: "hero", level: 30, ...options });
  return {
    game,
    play,
    choose: (...choices) => {
      for (const choice of choices) play({ type: "choose", side: "player", choice });
    },
    get state() {
      return game.head.state;
    },
  };
}

const speciesOf = ({ team }) => team.map(({ member }) => member.build.species);

describe("a pair", () => {
  const PAIR = exampleUnder("Two a side");
  const PAIR_FIRST = "game: league\nplaces: {Tide Path: {trainers: [ann, wren-1, odo]}}";

  it("speak in turn, lead with one creature each, and both pay", () => {
    const fight = trial({ against: "ann" }, PAIR);
    const { opponent } = fight.state.battle;
    expect(speciesOf(opponent)).toEqual(["limpip", "pufflet", "nodkin"]);
    expect(opponent.actives.map(({ index }) => index)).toEqual([0, 1]);
    expect(fight.game.text).toMatch(/Twins Ann and Bea want to battle!.*Ann: "We do.*Bea: "No, we don't."/s);
    const { money } = fight.state.campaign;
    while (fight.state.phase === "battling") fight.game.auto(1);
    expect(fight.state.campaign).toMatchObject({
      money: money + 2 * 5 * 40,
      beaten: ["wren-1", "odo", "ann"],
    });
  });

  it("can be beaten by a party of one", () => {
    const fight = trial({ at: "wickstead" }, PAIR, PAIR_FIRST);
    fight.play({ type: "go", place: "tide-path" });
    fight.play({ type: "challenge", trainer: "ann" });
    expect(fight.state.battle.player.actives).toHaveLength(1);
    // Limpip's Sturdy takes a second blow.
    fight.choose("move smite 2", "move smite 1", "move smite 1", "move smite 2");
    expect(fight.state.campaign.beaten).toEqual(["ann"]);
  });

  it("is fought to an end by the one of a party who has not fainted", () => {
    const fight = trial({ against: "limpip" }, PAIR, PAIR_FIRST);
    fight.choose("ball master-ball");
    fight.play({ type: "go", place: "tide-path" });
    fight.play({ type: "find-wild" });
    fight.choose("move explosion");
    fight.play({ type: "challenge", trainer: "ann" });
    expect(fight.state.battle.player.actives.map(({ index }) => index)).toEqual([1]);
    while (fight.state.phase === "battling") fight.game.auto(1);
    expect(fight.state.campaign.beaten).toEqual(["ann"]);
  });
});

it("evolves a regional form into its own kind", () => {
  const fight = trial(
    { starter: "frost-limpip", level: 19, against: "nodkin" },
    exampleUnder("Regional forms"),
  );
  const build = () => fight.state.campaign.creatures[0].build;
  for (let answers = 0; answers < 2000 && build().level < 20; answers++) fight.game.auto(1);
  expect(build()).toMatchObject({ species: "frost-skerrapin", name: "Frost Skerrapin" });
});

describe("Mega Evolution", () => {
  const MEGA = exampleUnder("Mega Evolution");
  const STONES = `
game: league
species: {Mega Hero: {form_of: hero, mega: nodkinite, base_stats: {hp: 400}, abilities: [huge-power]}}
campaign: {bag: {nodkinite: 1}}
trainers: {Wren 1: {team: [{species: nodkin, level: 30, item: nodkinite, moves: [tackle]}]}}`;

  it("is open to both sides, and lasts for the battle alone", () => {
    const fight = trial({ at: "wickstead" }, MEGA, STONES);
    fight.play({ type: "hold-item", item: "nodkinite", creature: 0 });
    fight.play({ type: "go", place: "tide-path" });
    const { build } = fight.state.campaign.creatures[0];
    fight.play({ type: "challenge", trainer: "wren-1" });
    fight.choose("move splash mega");
    const { player, opponent } = fight.state.battle;
    expect([...speciesOf(player), ...speciesOf(opponent)]).toEqual(["mega-hero", "mega-nodkin"]);
    const [{ hp, member, brought }] = player.team;
    fight.choose("move smite");
    const { creatures, seen, owned } = fight.state.campaign;
    expect(creatures[0].build).toMatchObject({ species: "hero", ability: build.ability, item: "nodkinite" });
    expect(creatures[0].build.level).toBe(30);
    expect(creatures[0].health.hp).toBe(brought.stats.hp - (member.stats.hp - hp));
    expect([Object.keys(seen), owned]).toEqual([expect.arrayContaining(["mega-nodkin"]), ["hero"]]);
  });

  it("is in the dex, with its stone", () => {
    const [species] = dex.tables(packsOf("league", MEGA).pinned.content);
    expect(species.detailsOf("nodkin").sections.find(({ title }) => title === "Forms").items).toMatchObject([
      { id: "mega-nodkin", summary: "By Mega Evolution, while holding the Nodkinite" },
    ]);
  });
});

describe("a wild boss", () => {
  const BOSS = exampleUnder("A wild boss");

  it("changes at half its HP, and is caught in its first form", () => {
    const fight = trial({ against: "big-limpip" }, BOSS);
    expect(fight.game.text).toMatch(/Big Limpip bars the way!\s+The rock that/);
    expect(speciesOf(fight.state.battle.opponent)).toEqual(["limpip"]);
    fight.choose("move nick");
    expect(speciesOf(fight.state.battle.opponent)).toEqual(["cross-limpip"]);
    fight.choose("ball master-ball");
    const { creatures, beaten } = fight.state.campaign;
    expect(creatures.at(-1).build).toMatchObject({ species: "limpip", ability: "temper", level: 8 });
    expect(beaten).toContain("big-limpip");
  });

  it("waits for a player who flees, which is no defeat", () => {
    const fight = trial({ against: "big-limpip" }, BOSS);
    fight.choose("flee");
    expect(fight.state.campaign.defeats).toEqual({});
    fight.play({ type: "challenge", trainer: "big-limpip" });
  });
});

it.each([
  [
    "places: {Tide Path: {wild: [{species: mega-clobster, level: 5}]}}",
    "Mega Clobster exists only in battle.",
  ],
  ["trainers: {Odo: {team: [{species: mega-clobster, level: 5}]}}", 'by holding "champions-pearl"'],
  ["species: {Scrimp: {evolves: {level: 9, into: storm-bellbuoy}}}", 'Name "bellbuoy".'],
  ["trainers: {Odo: {wild: true}}", "Odo is wild, so it is one creature alone"],
  [
    "trainers: {Brannoch: {partner: {name: Bo, team: [{species: inkit, level: 5}]}}}",
    "Brannoch and Bo would have 7",
  ],
])("refuses %s", (yaml, message) => {
  expect(() => packsOf("league", `game: league\n${yaml}`)).toThrow(
    expect.objectContaining({
      problems: expect.arrayContaining([
        expect.objectContaining({ message: expect.stringContaining(message) }),
      ]),
    }),
  );
});
