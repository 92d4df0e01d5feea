import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatTeam, parseTeam } from "@turnlog/battle";
import { diceFor } from "@turnlog/core";
import { packsOf, REPOSITORY } from "@turnlog/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const { game, pinned } = packsOf("league");
const { content } = pinned;
const listed = (problems) => problems.map(({ line, message }) => `${line}: ${message}`);
const [, MANUAL] = /## Teams.*?```text\n(.*?)```/s.exec(
  readFileSync(join(REPOSITORY, "docs/league.md"), "utf8"),
);
const PACKED =
  "Woolly|Furnaram|LifeOrb|1|FlareBlitz,CloseCombat,Uturn,WillOWisp|Jolly|,252,,,4,252|F|,,,0,,|S|50|,,,,,Fire]" +
  "Beaconwhal||leftovers|torrent|scald,wish||||||50|";
const perStat = (value) => ({
  hp: value,
  attack: value,
  defense: value,
  special_attack: value,
  special_defense: value,
  speed: value,
});

describe("a paste", () => {
  it("gives each part, and the usual value for what it leaves out", () => {
    expect(parseTeam(`${MANUAL}\nDormayor\nHappiness: 0\n- Rest`, content)).toEqual([
      {
        name: "Woolly",
        species: "furnaram",
        level: 50,
        gender: "female",
        nature: "jolly",
        ivs: { ...perStat(31), special_attack: 0 },
        evs: { ...perStat(0), attack: 252, special_defense: 4, speed: 252 },
        friendship: 255,
        ability: "flame-body",
        item: "life-orb",
        moves: ["flare-blitz", "close-combat", "u-turn", "will-o-wisp"],
      },
      expect.objectContaining({ name: "Beaconwhal", gender: "male", nature: "serious", ability: "torrent" }),
      expect.objectContaining({ level: 100, ivs: perStat(31), item: null, friendship: 0 }),
    ]);
  });

  it.each([
    ["Windows line ends and trailing spaces", (text) => `\ufeff${text.replaceAll("\n", "  \r\n")}`],
    ["no blank line", (text) => text.replaceAll("\n\n", "\n")],
    ["a blank line after each", (text) => text.replaceAll("\n", "\n\n")],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["a title and a chat's fences", (text) => `\`\`\`\n=== [gen8ou] Mine ===\n\n${text}\`\`\``],
    [
      "lines that mean nothing here",
      (text) => text.replace("Level", "Shiny: Yes\nTera Type: Fire\nMood: good\nLevel"),
    ],
    ["loose names", (text) => text.replace("Flare Blitz", "FLAREBLITZ").replace("Life Orb", "life_orb")],
    ["a second team", (text) => `Mine:\n=== A ===\n${text}\n=== B ===\n\nDormayor\n- Rest`],
    ["a nature in signs", (text) => text.replace("252 Spe\nJolly Nature", "252+ Spe / 0- SpA")],
    [
      "the new client's layout",
      () =>
        "Woolly (Furnaram) (F)\n[Flame Body] @ Life Orb\n- Flare Blitz\n- Close Combat\n- U-turn\n- Will-O-Wisp\n" +
        "EVs: 252 Atk / - SpA / 4 SpD / 252+ Spe (Jolly)\nIVs: 0 SpA\nLevel: 50\nShiny\n\n" +
        "Beaconwhal\n[(select ability)] @ Leftovers\n- Scald\n- Wish\n- \n- \nEVs: 0 HP (Serious)\nSerious Nature\nLevel: 50",
    ],
    ["the packed format", () => PACKED],
    ["the teambuilder's own list", () => `gen8ou]Mine|${PACKED}\ngen8ou]Other|Dormayor||||rest|||||||`],
    ["a terminal's colours", (text) => text.replace(/EVs.*/, "\x1b[1;31m$&\x1b[0m")],
    ["bullets for dashes", (text) => text.replaceAll("\n- ", "\n• ")],
    ["an old paste's stats", (text) => text.replace("4 SpD / 252 Spe", "4 SDef / 252 Spd")],
  ])("reads the same with %s", (_, retype) => {
    expect(parseTeam(retype(MANUAL), content)).toEqual(parseTeam(MANUAL, content));
  });

  it.each([
    ["Furnram\n- Tackle", '1: There is no species "Furnram". Did you mean "Furnaram"?'],
    ["Furnaram @ Leftover\n- Tackle", '1: There is no item "Leftover". Did you mean "Leftovers"?'],
    ["Furnaram\n\n- Flare Blits", '3: There is no move "Flare Blits". Did you mean "Flare Blitz"?'],
    ["Furnaram\nJoly Nature\n- Tackle", '2: There is no nature "Joly". Did you mean "Jolly"?'],
    ["Furnaram\nAbilty: Blaze\n- Tackle", '2: There is no "Abilty:" line. Did you mean "Ability:"?'],
    ["Furnaram\nLevel: 101\n- Tackle", "2: The level must be a whole number from 1 to 100."],
    ["Furnaram\nLevel: 5\nLevel: 6\n- Tackle", "3: Line 2 has already given this for the same creature."],
    ["Furnaram\nIVs: 32 HP\n- Tackle", '2: "32 HP" is too much: the most is 31.'],
    [
      "Furnaram\nEVs: 4 Luck\n- Tackle",
      '2: "4 Luck" should be a whole number and then HP, Atk, Def, SpA, SpD or Spe.',
    ],
    ["Furnaram\n- Tackle\n- tackle", "3: It already has Tackle."],
    ["Furnaram\n- Tackle\nEmber", '3: A move goes after a dash, as in "- Ember".'],
    ["Furnaram\n- Tackle\n- Ember\n- Leer\n- Growl\n- Rest", "6: A creature has at most 4 moves."],
    ["Furnaram", "1: Furnaram has no move. Give each on a line of its own, after a dash."],
    ["- Tackle", "1: A creature starts with its species, which is missing above this line."],
    ["Furnaram\n- Tackle\n".repeat(7), "13: A team has at most 6 creatures, and here another starts."],
    ["\n", "1: The team has no creature."],
    [
      "Furnaram\nEVs: 252+ Atk\n- Tackle",
      "2: To give a nature, mark one stat with + and another with -. Neither can be HP.",
    ],
    [
      "Furnaram\nEVs: 252+ Atk / - SpA\nJolly Nature\n- Tackle",
      "2: The + and - here do not fit the Jolly nature. Remove one or the other.",
    ],
    ["\nFurnaram||||tackle,xyzzy|||||||", '2: There is no move "xyzzy".'],
    [
      "Furnaram||||tackle|||||||]Dormayor||||re",
      "1: Creature 2 of this packed team has 5 fields, and needs 12. Copy the whole line again.",
    ],
  ])("refuses %j with its line", (text, problem) => {
    expect(listed(game.teams.read(text, content).problems)).toEqual([problem]);
    expect(() => parseTeam(text, content)).toThrow(`Line ${problem}`);
  });

  it("names every unknown species, whatever stands beside it", () => {
    const text = "Al (Xyzzy) @ Plugh (old)\n- Tackle\nKind: Null @ Leftovers\n- Tackle";
    expect(listed(game.teams.read(text, content).problems)).toEqual([
      '1: There is no species "Xyzzy".',
      '1: There is no item "Plugh (old)".',
      '3: There is no species "Kind: Null".',
    ]);
  });

  it("knows Showdown's spellings of ♂ and of a typed Hidden Power", () => {
    const renamed = {
      ...content,
      species: [{ ...content.species[0], id: "male", name: "Spike♂" }],
      moves: [{ ...content.moves[0], id: "hidden-power", name: "Hidden Power" }],
    };
    for (const move of ["Hidden Power [Fire]", "Hidden Power Ice", "hiddenpowergrass"])
      expect(parseTeam(`Spike-M\n- ${move}`, renamed)).toMatchObject([
        { species: "male", moves: ["hidden-power"] },
      ]);
  });

  it("is written so that it reads as the same team, whatever the nicknames", () => {
    const name = fc.constantFrom(
      "Mr. (X)",
      "me@home",
      "- Rest",
      "Level: 5",
      "# 1",
      "勇者",
      "Dormayor",
      "Jolly Nature",
    );
    fc.assert(
      fc.property(
        fc.string(),
        name,
        fc.integer({ min: 1, max: 100 }),
        fc.boolean(),
        (seed, name, level, bare) => {
          const [first, second, ...rest] = game.teams.random(content, diceFor(seed).bot(0), level);
          const team = [
            { ...first, name },
            { ...second, name, ...(bare && { ability: null, item: null }) },
            ...rest,
          ];
          expect(parseTeam(formatTeam(team, content), content)).toEqual(team);
        },
      ),
    );
  });
});

describe("what is not legal", () => {
  const illegalities = (text) => listed(game.teams.read(text, content).illegalities);

  it("is nothing in the manual's team, nor in a random one", () => {
    const teams = [5, 50, 100].map((level) => game.teams.random(content, diceFor("1").bot(level), level));
    expect([MANUAL, ...teams.map((team) => formatTeam(team, content))].flatMap(illegalities)).toEqual([]);
  });

  it("is named with its line", () => {
    const text =
      "Furnaram\nAbility: Drizzle\nLevel: 30\nEVs: 252 HP / 252 Atk / 8 Spe\n- Scald\n- Flare Blitz\n- Leer";
    expect(illegalities(text)).toEqual([
      "2: Furnaram cannot have Drizzle. It has Blaze or Flame Body.",
      "4: These EVs add up to 512, and the most is 510.",
      "5: Furnaram cannot learn Scald.",
      "6: Furnaram does not learn Flare Blitz until level 39.",
    ]);
  });
});
