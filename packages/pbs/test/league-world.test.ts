import { TurnlogError } from "@turnlog/core";
import { perStat } from "@turnlog/formulas";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { damaged } from "./damaged.ts";
import { GAME, importedForLeague, OLD_GAME } from "./league-sources.ts";
import { species } from "./sources.ts";

describe("a whole game", () => {
  let game = null;
  beforeEach(() => {
    const trainers = GAME.trainers.replace("Pokemon = EFT,6", 'LoseText = "\\bWell done, \\PN!"\n$&');
    game ??= importedForLeague({ ...GAME, trainers });
  });

  it("keeps the game's words, and takes behaviour by id", () => {
    expect([game.problems, game.packs.warnings]).toEqual([[], []]);
    expect(game.abilities.blaze).toMatchObject({
      name: "Hothead",
      description: "Hot.",
      hooks: [{ when: "attacking" }],
    });
    expect(game.items.leftovers).toMatchObject({ name: "Scraps", hooks: [{ when: "end-of-turn" }] });
    expect(game.items.leftovers.price).toBeUndefined();
    expect(game.items["super-potion"]).toMatchObject({ price: 50, use: { kind: "medicine", heal: "45" } });
    expect([game.items["odd-ball"].use, game.items.tm01.use]).toEqual([
      { kind: "ball" },
      { kind: "machine", move: "singe" },
    ]);
    expect(game.figures.abilities).toEqual({ exact: ["blaze"], approximate: [], missing: ["smug"] });
    expect(game.figures.items.approximate).toEqual(["odd-ball"]);
    expect(game.species.newt).toMatchObject({
      abilities: ["blaze"],
      teachable: ["singe"],
      catch_rate: 45,
      weight: 8.5,
      genders: "male",
    });
  });

  it("has the game's chart, also where that is neutral", () => {
    expect(game.types.water.against).toMatchObject({ fire: 2, water: 0.5 });
    expect(game.types.fire.against.grass).toBe(1);
  });

  it("keeps its trainers", () => {
    expect(game.trainers["leader-ann-ann"]).toEqual({
      id: "leader-ann-ann",
      name: "Ann",
      title: "Gym Leader",
      badge: "Ann Badge",
      prize: 1200,
      bot: "search",
      items: ["super-potion"],
      team: [
        { species: "newt", level: 9, nature: "hardy", iv: 4, evs: perStat(13) },
        {
          species: "newt",
          level: 12,
          name: "Pip",
          moves: ["singe", "sulk"],
          item: "leftovers",
          ability: "smug",
          nature: "bold",
          iv: 20,
          evs: perStat(18),
        },
      ],
    });
    expect(game.trainers["kid-bo"].after).toBe("Well done, Trainer!");
  });

  it("lays out one road by level, which the gym closes", () => {
    expect(
      game.content.places.map(({ id, trainers = [], gym = [] }) => [id].concat(trainers, gym).join(" ")),
    ).toEqual([
      "home-town",
      "marsh kid-bo",
      "trail-1",
      "town-2 leader-ann-ann",
      "trail-2",
      "trail-3",
      "league-hall kid-bo-1",
    ]);
    expect(game.places["town-2"].ways).toEqual([{ to: "trail-2", badge: ["Ann Badge"] }]);
    expect(game.places["town-2"].shop).toContain("tm01");
    expect(game.places.marsh.wild).toEqual([
      { species: "newt", level: "3-5", weight: 2 },
      { species: "eft", level: "4", weight: 2 },
      { species: "eft", level: "5", weight: 1 },
    ]);
  });

  it("is the same when written as v16 does", () => {
    const old = importedForLeague(OLD_GAME);
    old.trainers["kid-bo"].after = game.trainers["kid-bo"].after;
    expect(old.problems).toEqual([]);
    expect(old.content).toEqual(game.content);
  });
});

describe("a game of only species, moves and types", () => {
  const METHODS = {
    A: "X,Trade,,Y,TradeItem,METALCOAT,Z,ItemFemale,FIRESTONE",
    B: "X,HappinessDay,,Y,HappinessNight,,Z,HasMove,SINGE",
    C: "X,Level,20,Y,LevelMale,20,Z,Location,5,X,Beauty,170",
    D: "X,None,,E,Level,5",
    E: "X,Level,9,D,Item,FIRESTONE",
  };
  let game = null;
  beforeEach(() => {
    const evolving = Object.entries(METHODS).map(([id, methods]) =>
      species(id, `Evolutions = ${methods}`, "Abilities = VOLTABSORB,ZANY"),
    );
    game ??= importedForLeague({
      types: GAME.types,
      moves: GAME.moves,
      pokemon: [...evolving, ...[..."XYZ"].map((id) => species(id))].join(""),
    });
  });

  it.each([
    [
      "a",
      [
        { into: "z", item: "fire-stone", gender: "female" },
        { into: "x", item: "linking-cord" },
        { into: "y", item: "metal-coat" },
      ],
    ],
    [
      "b",
      [
        { into: "x", friendship: 220 },
        { into: "y", item: "y-charm" },
        { into: "z", knows: "singe" },
      ],
    ],
    [
      "c",
      [
        { into: "y", level: 20, gender: "male" },
        { into: "x", level: 20 },
        { into: "z", item: "z-charm" },
      ],
    ],
    ["d", [{ into: "e", level: 5 }]],
    ["e", [{ into: "x", level: 9 }]],
  ])("keeps every branch of %s that can be reached", (id, evolves) => {
    expect(game.species[id].evolves).toEqual(evolves);
  });

  it("offers every item that an evolution needs", () => {
    const offered = game.content.places.flatMap(({ shop = [], finds = [] }) => [
      ...shop,
      ...finds.map(({ item }) => item),
    ]);
    for (const item of ["fire-stone", "linking-cord", "metal-coat", "y-charm", "z-charm"]) {
      expect(offered).toContain(item);
      expect(game.items[item].use).toEqual({ kind: "evolution" });
    }
  });

  it("has the abilities that its species name, and a made-up region", () => {
    expect(game.figures.abilities).toEqual({ exact: ["volt-absorb"], approximate: [], missing: ["zany"] });
    expect(game.content.places.filter(({ gym }) => gym)).toHaveLength(3);
    expect(game.problems).toEqual([expect.stringContaining("E evolves into D, which closes a circle.")]);
    expect(game.packs.warnings).toEqual([]);
  });
});

it("turns damaged files into a League pack that loads", () => {
  const kinds = Object.keys(GAME).map((kind) => [kind, damaged(GAME[kind], OLD_GAME[kind])]);
  const loads = (source) => {
    try {
      expect(importedForLeague(source).content.places.length).toBeGreaterThan(1);
    } catch (error) {
      if (!(error instanceof TurnlogError && /^There is no (species|type) in/.test(error.message)))
        throw error;
    }
  };
  // Each run merges and hashes league-core again.
  fc.assert(fc.property(fc.record(Object.fromEntries(kinds)), loads), {
    numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10),
    endOnFailure: true,
  });
});
