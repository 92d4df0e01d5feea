import { describe, expect, it } from "vitest";
import { GAME, importedForLeague, move, OLD_GAME } from "./league-sources.ts";

const FORMS = `[NEWT,1]\nFormName = Coastal Form\nTypes = NORMAL\nBaseStats = 80,40,70,30,60,70\nHiddenAbilities =
[EFT,1]\nFormName = Coastal Form\nWeight = 3
[EFT,2]\nFormName = Mega Eft\nMegaStone = EFTITE\nAbilities = BLAZE
[TOAD,1]\nFormName = Lost\n`;

describe("forms", () => {
  const imported = () =>
    importedForLeague({
      ...GAME,
      forms: FORMS,
      items: `${GAME.items}[EFTITE]\nName = Eftite\n`,
      trainers: "[KID,Bo]\nPokemon = NEWT,9\n  Form = 1\nPokemon = EFT,9\n  Form = 2\n  Item = EFTITE\n",
      encounters: "[005] # Marsh\nLand,21\n    20,NEWT_1,3\n    20,NEWT_7,4\n",
    });

  it("have their own keys and the rest from their species, and evolve into the form of their number", () => {
    const { species, problems } = imported();
    expect(species["newt-1"]).toMatchObject({
      name: "Newt-Coastal",
      form_of: "newt",
      types: ["normal"],
      base_stats: { hp: 80, speed: 30 },
      learnset: species.newt.learnset,
      starter: false,
      evolves: [{ into: "eft-1", level: 16 }],
    });
    expect(species["newt-1"]).not.toHaveProperty("hidden_abilities");
    expect(problems).toEqual([expect.stringContaining('is a form of the unknown species "TOAD"')]);
  });

  it("are met in the wild and on teams, where a Mega Evolution is its base", () => {
    const { species, trainers, places, figures, report } = imported();
    expect(species["eft-2"]).toMatchObject({ name: "Mega Eft", mega: { item: "eftite" } });
    expect(figures.items.exact).toContain("eftite");
    expect(trainers["kid-bo"].team).toMatchObject([
      { species: "newt-1" },
      { species: "eft", item: "eftite" },
    ]);
    expect(places.marsh.wild.map((each) => each.species)).toEqual(["newt-1", "newt"]);
    expect(report).toContain("NEWT_7");
  });

  it("are read as older games write them", () => {
    const { species } = importedForLeague({ ...OLD_GAME, forms: "[NEWT-1]\nType1=NORMAL\nRareness=3\n" });
    expect(species["newt-1"]).toMatchObject({ types: ["normal"], catch_rate: 3, teachable: ["singe"] });
  });
});

it("takes a move's reach from its target", () => {
  const more = [
    move("SURF 90 None", "Target = NearOther"),
    move("ROAR2 90 None", "Target = AllNearFoes"),
    move("QUAKE 90 None", "Target = AllNearOthers"),
    move("CHEER 0 RaiseUserAttack1", "Target = NearAlly"),
  ];
  const { moves } = importedForLeague({ ...GAME, moves: GAME.moves + more.join("") });
  expect(["surf", "roar2", "quake", "cheer"].map((id) => moves[id].reach)).toEqual([
    undefined,
    "all-foes",
    "all-others",
    "ally",
  ]);
});
