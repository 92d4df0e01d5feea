import { diceFor, pinContent } from "@turnlog/core";
import { Playthrough, packsOf } from "@turnlog/testing";
import { beforeEach, describe, expect, it } from "vitest";
import { freshBuild } from "../../battle/src/teams/fresh-build.ts";
import { evolvedBuild } from "../../campaign/src/world/growth.ts";
import { trainerBuild } from "../../campaign/src/world/trainers.ts";
import { GAME, importedForLeague, move } from "./league-sources.ts";

const kind = (id, stats, ...lines) =>
  [`[${id}]`, `Name = ${id}`, `BaseStats = ${stats}`, ...lines, ""].join("\n");
const EVEN = "50,50,50,50,50,50";
const TOUGH = "250,5,250,5,5,250";

let game = null;
beforeEach(() => {
  game ??= importedForLeague({
    types: GAME.types,
    moves: [
      GAME.moves,
      move("BELLOW 0 SwitchOutTargetStatusMove"),
      move("SHOVE 10 SwitchOutTargetDamagingMove"),
      move("BLINK 0 SwitchOutUserStatusMove", "Target = User"),
      move("SHOO 0 0EB"),
      move("BOLT 0 0EA", "Target = User"),
      move("SNARE 0 TrapTargetInBattle"),
      move("FRET 0 PluginFret"),
      move("NUKE 90 PluginNuke"),
    ].join(""),
    pokemon: [
      kind("HOUND", EVEN, "Moves = 1,BELLOW,1,SHOVE,1,BOLT,1,SULK"),
      kind("LUMP", TOUGH, "Moves = 1,SULK"),
      kind("SHY", TOUGH, "Moves = 1,BLINK"),
      kind("GRUMP", TOUGH, "Moves = 1,SHOO"),
      kind("SPIDER", "50,5,50,250,5,50", "Moves = 1,SNARE"),
      kind("MOUSE", TOUGH, "Moves = 1,SULK", "Abilities = RUNAWAY"),
      kind(
        "GRUB",
        "50,250,50,90,50,50",
        "Moves = 1,BONK",
        "Evolutions = POD,Level,7",
        "Abilities = BLAZE",
        "HiddenAbilities = STATIC",
        "GenderRatio = FemaleOneEighth",
        "Happiness = 35",
      ),
      kind(
        "POD",
        EVEN,
        "Moves = 1,BONK,0,SULK",
        "Abilities = STURDY",
        "HiddenAbilities = LIMBER",
        "Evolutions = LUMP,HoldItem,SITRUSBERRY",
      ),
      kind("PLUMP", "2,2,2,2,2,2", "Moves = 1,BONK", "BaseExp = 2000"),
    ].join(""),
    abilities: "[RUNAWAY]\n[BLAZE]\n[STATIC]\n[STURDY]\n[LIMBER]\n[GLUTTONY]\n[SMUG]\nName = Smug\n",
    items: "[SITRUSBERRY]\nPrice = 10\n[EJECTPEBBLE]\nName = Eject Pebble\nDescription = Out!\n",
    trainers: "[KID,Bo]\nPokemon = POD,9\n  IV = 31,0\n  Happiness = 3\n",
  });
});

function meeting(starter, against, packs = game.packs) {
  const play = new Playthrough(packs);
  play.play({ type: "start-trial", starter, against, level: 5 });
  return play;
}
const FLED = [{ winner: null, how: "fled" }];

describe("a wild battle", () => {
  it.each([
    ["the wild creature is forced out", "hound", "lump", "bellow", "The wild LUMP fled!"],
    ["an attack forces it out", "hound", "lump", "shove", "The wild LUMP fled!"],
    ["it teleports", "hound", "shy", "sulk", "The wild SHY fled!"],
    ["it forces the player out, by the script of v19", "hound", "grump", "sulk", "You got away."],
    ["the player teleports, by the script of v19", "hound", "lump", "bolt", "You got away."],
  ])("ends when %s", (_, starter, wild, chosen, told) => {
    const play = meeting(starter, wild).answer(chosen);
    expect(play.dataOf("BattleEnded")).toEqual(FLED);
    expect(play.text).toContain(told);
  });

  it("goes on if the one who would teleport is trapped", () => {
    const play = meeting("hound", "spider").answer("bolt");
    expect(play.dataOf("BattleEnded")).toEqual([]);
  });

  it("is always left by Run Away, even from a faster foe's trap", () => {
    expect(meeting("mouse", "spider").answer("sulk", "flee").dataOf("BattleEnded")).toEqual(FLED);
  });
});

it("a move at level 0 is learned on evolving, however late", () => {
  const play = meeting("grub", "plump").answer("bonk");
  expect(play.dataOf("LevelGained")[0].level).toBeGreaterThan(7);
  expect(play.dataOf("MoveLearned")).toMatchObject([{ move: "sulk" }]);
});

it("a berry that evolves a species is still medicine", () => {
  expect(game.items["sitrus-berry"].use).toEqual({ kind: "medicine", heal: "1/4", evolves: true });
  const { campaign } = game.content;
  const content = { ...game.content, campaign: { ...campaign, bag: { "sitrus-berry": 1 } } };
  const play = new Playthrough({ ...game.packs, pinned: pinContent(content) });
  play.play({ type: "start-trial", starter: "pod" });
  play.play({ type: "use-item", item: "sitrus-berry", creature: 0 });
  expect(play.dataOf("Evolved")).toMatchObject([{ into: "lump" }]);
});

describe("a creature", () => {
  const wild = (seed) => freshBuild(game.species.grub, 5, game.content, diceFor(String(seed)).rules(0));

  it("in the wild has its species' friendship and gender ratio, and never a hidden ability", () => {
    const builds = Array.from({ length: 2000 }, (_, seed) => wild(seed));
    expect(builds.filter(({ gender }) => gender === "female").length / builds.length).toBeCloseTo(1 / 8, 1);
    expect(new Set(builds.map(({ ability, friendship }) => `${ability} ${friendship}`))).toEqual(
      new Set(["blaze 35"]),
    );
  });

  it("keeps a hidden ability hidden on evolving", () => {
    const evolved = (ability) => evolvedBuild({ ...wild(0), ability }, "pod", game.content).ability;
    expect(["blaze", "static"].map(evolved)).toEqual(["sturdy", "limber"]);
  });

  it("of a trainer has the IVs and the friendship that it was given", () => {
    const build = trainerBuild(game.trainers["kid-bo"].team[0], game.content, diceFor("1").rules(0));
    expect(build).toMatchObject({ ivs: { hp: 31, attack: 0 }, friendship: 3 });
  });
});

describe("a team", () => {
  const read = (text, { game: { teams }, pinned } = game.packs) => teams.read(text, pinned.content);

  it("may have a hidden ability", () => {
    expect(read("Grub\nAbility: Static\n- Bonk")).toMatchObject({ illegalities: [], idle: [] });
    expect(read("Grub\nAbility: Limber\n- Bonk").illegalities).toHaveLength(1);
  });

  it("is told of each entry that does nothing, but not of one that others test for", () => {
    const text =
      "Grub @ Eject Pebble\nAbility: Smug\n- Fret\n- Nuke\n- Bonk\n\nPod\nAbility: Gluttony\n- Sulk";
    expect(read(text).idle.map(({ line, message }) => `${line}: ${message}`)).toEqual([
      "1: GRUB's item, Eject Pebble, does nothing in battle.",
      "2: GRUB's ability, Smug, does nothing in battle.",
      "3: GRUB's move, FRET, does nothing.",
      "4: GRUB's move, NUKE, is a plain attack, since its effect was not imported.",
    ]);
  });

  it("is told the same by a pack that says so only in a description", () => {
    const packs = packsOf(
      "league",
      `game: league\nmoves:\n  Nuke: {type: normal, power: 80, description: Boom. (That effect is missing here.)}\n`,
    );
    const [{ name }] = packs.pinned.content.species;
    expect(read(`${name}\n- Nuke`, packs).idle.at(-1).message).toContain("Nuke, is a plain attack");
  });
});
