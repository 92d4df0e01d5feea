import { expect, test } from "vitest";
import { loadLeague } from "./index.ts";

const league = await loadLeague({ packs: "national-dex" });
const battleOf = (player, opponent, seed = "1") =>
  league.battle({ teams: { player: league.parseTeam(player), opponent: league.parseTeam(opponent) }, seed });

test("the dex finds an entry by any spelling, and gives copies", () => {
  const { species, moves, formats, effectiveness } = league.dex;
  expect(species.get("Great Tusk")).toMatchObject({
    id: "great-tusk",
    types: ["ground", "fighting"],
    baseStats: { attack: 131 },
  });
  expect(moves.get("uturn")).toMatchObject({ name: "U-turn", power: 70, category: "physical" });
  expect([
    formats.get("gen9vgc2025regi").picks,
    moves.get("nothing"),
    effectiveness("Ice", ["dragon", "ground"]),
  ]).toEqual([4, undefined, 4]);
  species.get("mew").types.push("fire");
  expect(battleOf("Mew\n- Pound", "Mew\n- Pound").view().sides.player.team[0].types).toEqual(["psychic"]);
});

test("damage spans just what the rules then deal, to a foe as plain as it assumes", () => {
  const start = battleOf(
    "Garchomp\n- Dragon Claw\n- Seismic Toss\n- Scale Shot\n- Earthquake",
    "Corviknight\nAbility: Unnerve\n- Splash",
  );
  const rangeOf = (move) => league.damage(start.view("player"), `move ${move}`);
  const { maxHp } = start.view().sides.opponent.team[0];
  const dealt = Array.from(
    { length: 200 },
    (_, seed) =>
      start
        .reseed(seed)
        .play({ player: "move dragon-claw", opponent: "move splash" })
        .events.find(({ type }) => type === "DamageDealt").data,
  ).flatMap(({ damage, hit }) => (hit.critical ? [] : damage / maxHp));
  expect(rangeOf("dragon-claw")).toEqual({ min: Math.min(...dealt), max: Math.max(...dealt) });
  expect([rangeOf("seismic-toss"), rangeOf("earthquake")]).toEqual([
    { min: 100 / maxHp, max: 100 / maxHp },
    { min: 0, max: 0 },
  ]);
  expect(rangeOf("scale-shot").max / rangeOf("scale-shot").min).toBeGreaterThan(2.5);
});

test("what a seat imagines and is told does not depend on what it cannot see", () => {
  const [one, other] = [
    "Snorlax @ Choice Band\n- Seismic Toss\n- Rest\n\nMew\n- Pound",
    "Snorlax\nAbility: Gluttony\n- Seismic Toss\n\nAbra\n- Teleport",
  ].map((team) =>
    battleOf("Blissey\n- Growl", team).play({ player: "move growl", opponent: "move seismic-toss" }),
  );
  expect(other.eventsFor("player")).toEqual(one.eventsFor("player"));
  expect(one.eventsFor("player").map(({ type }) => type)).toEqual([
    "MoveUsed",
    "StageChanged",
    "MoveUsed",
    "Hit",
    "HpChanged",
    "TurnStarted",
  ]);
  const [first, second] = [one, other].map((each) => league.imagine(each.view("player"), { seed: 3 }));
  expect(second.view()).toEqual(first.view());
  expect([first.view().sides.opponent.team.length, first.choices("player")]).toEqual([
    2,
    one.choices("player"),
  ]);
  expect(first.judge("player").chance + first.judge("opponent").chance).toBeCloseTo(1);
  expect(() => first.log()).toThrow(/imagined/);
});

test("search does not attack its own partner, however little it may think", () => {
  const chosen = Array.from({ length: 40 }, (_, seed) => {
    const view = league.battle({ format: "gen9randomdoublesbattle", seed }).view("player");
    const choice = league.bot("search", { seed, budget: 1 }).choose(view);
    return / -\d/.test(choice) ? league.damage(view, choice).max : 0;
  });
  expect(Math.max(...chosen)).toBe(0);
});
