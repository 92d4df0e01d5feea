import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Dex, Teams, TeamValidator } from "@pkmn/sim";
import { diceFor, teamsInPaste } from "@turnlog/core";
import { league } from "@turnlog/game-league";
import { referenceData } from "@turnlog/testing";
import { describe, expect, it } from "vitest";
import { loadContent } from "../src/load.ts";

const { teams } = league;
const content = loadContent(["national-dex"]);
const [OU, NATIONAL, VGC] = ["gen9ou", "gen9nationaldex", "gen9vgc2025regi"];
const BUILT = [OU, NATIONAL, VGC, "gen9customgame", "gen9doublescustomgame"];

const theirs = (text, format) => new TeamValidator(format).validateTeam(Teams.import(text)) ?? [];
const ours = (text, format) => {
  const reading = teams.read(text, content, format);
  return (reading.problems ?? reading.illegalities).map(({ message }) => message);
};

const set = (heading, ability, moves, more = "EVs: 252 HP / 4 Def") =>
  [
    heading,
    `Ability: ${ability}`,
    more,
    "Serious Nature",
    ...moves.split(", ").map((move) => `- ${move}`),
  ].join("\n");
const REST = [
  set("Garchomp @ Life Orb", "Rough Skin", "Earthquake"),
  set("Gyarados @ Leftovers", "Intimidate", "Waterfall"),
  set("Gengar @ Focus Sash", "Cursed Body", "Shadow Ball"),
];
const teamWith = (...sets) => [...REST, ...sets].join("\n\n");
const pikachu = (moves, heading = "Pikachu", more) => set(heading, "Static", moves, more);
const KYOGRE = set("Kyogre", "Drizzle", "Surf");
const GROUDON = set("Groudon", "Drought", "Earthquake");

/** Each is the fourth of a team that is legal without it, with the formats of the three that refuse it. */
const PLANTED = [
  ["nothing wrong", pikachu("Thunderbolt"), []],
  ["a cosmetic form", set("Gastrodon-East", "Storm Drain", "Surf"), []],
  ["a move of what it evolves from", set("Raichu", "Static", "Volt Tackle"), []],
  ["an egg move", set("Azumarill", "Huge Power", "Belly Drum, Aqua Jet"), []],
  ["255 EVs in a stat", pikachu("Thunderbolt", "Pikachu", "EVs: 255 HP"), []],
  ["a move that it never learns", pikachu("Flamethrower"), [OU, NATIONAL, VGC]],
  ["another form's move", set("Rotom-Wash", "Levitate", "Overheat"), [OU, NATIONAL, VGC]],
  ["a move that it no longer learns", pikachu("Toxic"), [VGC]],
  ["a move that is gone", pikachu("Return"), [OU, VGC]],
  ["Hidden Power", pikachu("Hidden Power [Ice]"), [OU, VGC]],
  ["another's ability", set("Pikachu", "Levitate", "Thunderbolt"), [OU, NATIONAL, VGC]],
  ["too many EVs", pikachu("Thunderbolt", "Pikachu", "EVs: 252 HP / 252 Atk / 8 Def"), [OU, NATIONAL, VGC]],
  ["a species that is gone", set("Pidgeot", "Keen Eye", "Hurricane"), [OU, VGC]],
  ["a species of a higher tier", KYOGRE, [OU, NATIONAL]],
  ["a mythical species", set("Mew", "Synchronize", "Psychic"), [VGC]],
  ["two restricted species", `${KYOGRE}\n\n${GROUDON}`, [OU, NATIONAL]],
  [
    "three restricted species",
    `${KYOGRE}\n\n${GROUDON}\n\n${set("Lugia", "Pressure", "Psychic")}`,
    [OU, NATIONAL, VGC],
  ],
  ["a banned move", set("Eevee", "Run Away", "Baton Pass"), [OU, NATIONAL]],
  ["a banned ability", set("Dugtrio", "Arena Trap", "Earthquake"), [OU, NATIONAL]],
  ["a banned item", pikachu("Thunderbolt", "Pikachu @ King's Rock"), [OU, NATIONAL]],
  ["a sleep move", set("Amoonguss", "Regenerator", "Spore"), [OU]],
  ["a one-hit knockout", set("Lapras", "Water Absorb", "Sheer Cold"), [OU, NATIONAL]],
  ["an evasion move", pikachu("Double Team"), [OU, NATIONAL]],
  ["an evasion ability", set("Sandslash", "Sand Veil", "Earthquake"), [OU, NATIONAL]],
  ["an evasion item", pikachu("Thunderbolt", "Pikachu @ Bright Powder"), [OU, NATIONAL]],
  ["a species twice", set("Garchomp", "Rough Skin", "Earthquake"), [OU, NATIONAL, VGC]],
  [
    "two forms of a species",
    `${set("Rotom-Wash", "Levitate", "Thunderbolt")}\n\n${set("Rotom-Heat", "Levitate", "Thunderbolt")}`,
    [OU, NATIONAL, VGC],
  ],
  ["an item twice", pikachu("Thunderbolt", "Pikachu @ Life Orb"), [VGC]],
  [
    "a nickname twice",
    `${pikachu("Thunderbolt", "Bo (Pikachu)")}\n\n${set("Bo (Eevee)", "Run Away", "Tackle")}`,
    [OU, NATIONAL, VGC],
  ],
  ["another species' name", pikachu("Thunderbolt", "Mewtwo (Pikachu)"), [OU, NATIONAL, VGC]],
  ["a Mega Stone", set("Charizard @ Charizardite X", "Blaze", "Flamethrower"), [OU, VGC]],
  ["a Mega by its name", set("Charizard-Mega-X @ Charizardite X", "Blaze", "Flamethrower"), [OU, VGC]],
  ["a Mega with no stone", set("Charizard-Mega-X", "Blaze", "Flamethrower"), [OU, NATIONAL, VGC]],
  [
    "the stone of a banned Mega",
    set("Salamence @ Salamencite", "Intimidate", "Flamethrower"),
    [OU, NATIONAL, VGC],
  ],
  ["a form without its item", set("Ogerpon-Cornerstone", "Sturdy", "Horn Leech"), [OU, NATIONAL, VGC]],
  [
    "a form with another Tera type than its own",
    set("Ogerpon", "Defiant", "Horn Leech", "EVs: 4 HP\nTera Type: Fire"),
    [OU, VGC],
  ],
  [
    "a form that its item gives",
    set("Zamazenta @ Rusted Shield", "Dauntless Shield", "Iron Head"),
    [OU, NATIONAL],
  ],
  ["too few creatures", "", [VGC]],
];

it.each(PLANTED)("agrees with Showdown's validator on a team with %s", (_, planted, refusing) => {
  const text = teamWith(planted);
  const refusedBy = (check) => [OU, NATIONAL, VGC].filter((format) => check(text, format).length > 0);
  expect({ theirs: refusedBy(theirs), ours: refusedBy(ours) }).toEqual({ theirs: refusing, ours: refusing });
});

it.each(["gen9randombattle", "gen9randomdoublesbattle"])("%s takes no team but its own", (format) => {
  const text = teamWith(pikachu("Thunderbolt"));
  expect(theirs(text, format)).not.toEqual([]);
  expect(ours(text, format)).toEqual([expect.stringContaining("deals its own teams")]);
  expect(ours(teams.write(teams.random(content, diceFor("1").bot(0), 100, format), content), format)).toEqual(
    [],
  );
});

it.each(BUILT)("deals teams for %s that Showdown allows", (format) => {
  for (let seed = 0; seed < 20; seed++) {
    const text = teams.write(teams.random(content, diceFor("dealt").bot(seed), 100, format), content);
    expect([...ours(text, format), ...theirs(text, format)]).toEqual([]);
  }
});

it("gives Hidden Power the type that a paste names, by changing IVs by 1 at most", () => {
  for (const { name, type } of Dex.moves.all().filter((move) => move.name.startsWith("Hidden Power "))) {
    const [{ ivs, moves }] = teams.read(pikachu(name, "Pikachu", "IVs: 0 Atk"), content).team;
    const { hp, attack: atk, defense: def, special_attack: spa, special_defense: spd, speed: spe } = ivs;
    expect([moves, Dex.getHiddenPower({ hp, atk, def, spa, spd, spe }).type]).toEqual([
      ["hidden-power"],
      type,
    ]);
    expect([atk <= 1, Math.min(hp, def, spa, spd, spe) >= 30]).toEqual([true, true]);
  }
});

describe.skipIf(!referenceData)("teams that people shared (needs TURNLOG_REFERENCE_DATA)", () => {
  const shared = () =>
    ["gen8-singles", "gen9-singles", VGC].flatMap((file) =>
      teamsInPaste(readFileSync(join(referenceData, `samples/teams/${file}.txt`), "utf8")).map(
        ({ name, text }) => ({
          name: `${file}: ${name}`,
          text: text.trim(),
        }),
      ),
    );

  it("all load, and read back the same", () => {
    expect(shared()).toHaveLength(212);
    for (const { name, text } of shared()) {
      const { team, problems } = teams.read(text, content);
      expect(problems, name).toBeUndefined();
      expect(teams.read(teams.write(team, content), content).team, name).toEqual(team);
    }
  });

  // League knows no events, and in a format of all generations no level for a move. Two VGC teams meet that.
  const LET_PASS = [
    [
      "Terapagos must be at least level 85 because it has a move only available from an event.",
      "Tornadus's move Bleakwind Storm is learned at level 77.",
    ],
    [
      "Terapagos must be at least level 85 because it has a move only available from an event.",
      "Sandy Shocks is only obtainable from an event - it needs to match its event:",
      "Sandy Shocks must be at least level 52 to be from its event.",
    ],
  ];
  const isRule = (fault) => !fault.includes("If this was intentional");

  it.each(BUILT)("are legal in %s just where Showdown says so", (format) => {
    const disputed = shared()
      .map(({ text }) => ({ ours: ours(text, format), theirs: theirs(text, format) }))
      .filter((each) => each.ours.length > 0 !== each.theirs.length > 0)
      .map((each) => [...each.ours, ...each.theirs.filter(isRule)]);
    expect(disputed).toEqual(format === NATIONAL ? LET_PASS : []);
  });
});
