import { diceFor, finish } from "@turnlog/core";
import { expect, test } from "vitest";
import { think } from "../src/bots/bots.ts";
import { oneAtATime } from "../src/view/battle/asking.ts";
import { trainerChoices } from "../src/view/battle/bag.ts";
import { rules, stage } from "./staged.ts";

const status = (condition, count = 1) => ({ condition, count, turnsLeft: null });
const worn = (lineup, healths) => ({
  ...lineup,
  team: lineup.team.map((member, index) => ({
    ...member,
    health: { hp: member.stats.hp, status: null, pp: member.pp, ...healths[index] },
  })),
});
const bagOf = (counts) => Object.entries(counts).map(([item, count]) => ({ item, count }));

function outing({ own = ["Plain: Harden", "Slow: Harden"], foe = "Slow: Harden", ...given }) {
  const { health = [], foeHealth = {}, bag = {}, wild = false, seed } = given;
  return stage(own, [foe], seed, ({ player, opponent }) => ({
    player: { ...worn(player, health), bag: bagOf(bag) },
    opponent: { ...worn(opponent, [foeHealth]), wild },
  }));
}
const dataOf = ({ events }, type) => events.find((event) => event.type === type)?.data;
const share = (holds) =>
  Array.from({ length: 600 }, (_, seed) => holds(String(seed))).filter(Boolean).length / 600;

test("creatures arrive as they were left, and the first with HP leads", () => {
  const start = outing({ health: [{ hp: 0 }, { hp: 100, status: status("burn"), pp: [3] }] });
  const { active, team } = start.play("move harden", "move harden").view().sides.player;
  expect(active).toBe(1);
  expect(team[1]).toMatchObject({ hp: 100 - Math.floor(341 / 16), status: "burn", moves: [{ pp: 2 }] });
});

test("medicine is offered only where it would help, and balls and fleeing only against the wild", () => {
  const given = {
    health: [{ status: status("poison") }, { hp: 0 }],
    bag: { potion: 1, antidote: 1, revive: 1, ether: 1, "full-heal": 0, "poke-ball": 1 },
  };
  const usual = ["move harden", "item antidote 1", "item revive 2"];
  expect(outing(given).view().choices).toEqual(usual);
  expect(outing({ ...given, wild: true }).view().choices).toEqual([...usual, "ball poke-ball", "flee"]);
  expect(outing(given).view("opponent").sides.player.bag).toEqual([]);
});

test("medicine comes before the foe's move, and is used up", () => {
  const start = outing({ foe: "Leaf: Quick Attack", health: [{ hp: 1 }], bag: { "hyper-potion": 1 } });
  const after = start.play("item hyper-potion 1", "move quick-attack");
  expect(after.view().sides.player.team[0].hp).toBe(121 - dataOf(after, "DamageDealt").damage);
  expect(after.view().choices).toEqual(["move harden", "switch 2"]);
});

test("a revived creature can come in, and the battle that it was revived in is left as it was", () => {
  const start = outing({ health: [{}, { hp: 0 }], bag: { revive: 1 } });
  const after = start.play("item revive 2", "move harden");
  expect(after.view().sides.player.team[1].hp).toBe(170);
  expect(after.view().choices).toContain("switch 2");
  expect(start.view().sides.player.team[1].hp).toBe(0);
});

test("a creature that is locked into a move leaves its trainer no choice", () => {
  const start = outing({ own: ["Wall: Thrash"], bag: { "poke-ball": 1 }, wild: true });
  expect(start.play("move thrash", "move harden").view().choices).toEqual(["move thrash"]);
});

test.each([
  ["unhurt", {}, "poke-ball", 40 / 255],
  ["nearly beaten", { hp: 1 }, "poke-ball", 119 / 255],
  ["unhurt and asleep, in a better ball", { status: status("sleep", 3) }, "great-ball", 120 / 255],
  ["in the best ball", {}, "master-ball", 1],
])("a creature with a catch rate of 120 is caught by the formula: %s", (_, foeHealth, ball, chance) => {
  const caught = share((seed) => {
    const after = outing({ foeHealth, bag: { [ball]: 1 }, wild: true, seed }).play(
      `ball ${ball}`,
      "move harden",
    );
    expect(dataOf(after, "BattleEnded")).toEqual(
      dataOf(after, "BallThrown").caught ? { winner: "player", how: "caught" } : undefined,
    );
    return dataOf(after, "BallThrown").caught;
  });
  expect(caught).toBeCloseTo(chance, 1);
  const view = outing({ foeHealth, bag: { [ball]: 3 }, wild: true }).view();
  const { detail } = trainerChoices(oneAtATime({ view, content: rules.content })).find(
    ({ label }) => label === "Catch",
  );
  expect(detail).toBe(`${Math.round(100 * chance)}% chance, 3 left`);
});

test("the faster always flees, the slower by chance, and the trapped not at all", () => {
  const flees = (own, foe) => (seed) =>
    dataOf(outing({ own: [own], foe, wild: true, seed }).play("flee", "move harden"), "BattleEnded")?.how ===
    "fled";
  expect(share(flees("Plain: Harden", "Slow: Harden"))).toBe(1);
  expect(share(flees("Slow: Harden", "Plain: Harden"))).toBeCloseTo(
    (Math.floor((128 * 76) / 236) + 30) / 256,
    1,
  );
  const start = outing({ own: ["Plain: Harden"], foe: "Slow: Mean Look", wild: true });
  expect(start.play("move harden", "move mean-look").view().choices).toEqual(["move harden"]);
});

test.each([
  ["Plain\nLevel:50: Roar", "Slow: Harden", "roar", undefined],
  ["Plain: Roar", "Slow\nAbility:Suction Cups: Harden", "roar", undefined],
  ["Plain: Roar", "Slow: Harden", "roar", "fled"],
  ["Plain: Whirlwind", "Slow: Harden", "whirlwind", "fled"],
  ["Plain: Dragon Tail", "Wall: Harden", "dragon-tail", "fled"],
])("%j against the wild %j, by %s, has the ending %s", (own, foe, move, how) => {
  const after = outing({ own: [own], foe, wild: true }).play(`move ${move}`, "move harden");
  expect(dataOf(after, "BattleEnded")?.how).toBe(how);
});

test.each(["Thief", "Knock Off", "Trick"])("%s takes an item, unless its user is wild", (move) => {
  const itemAfter = (wild) =>
    outing({ own: ["Wall @ Leftovers: Harden"], foe: `Slow: ${move}`, wild })
      .play("move harden", `move ${move.toLowerCase().replace(" ", "-")}`)
      .view().sides.player.team[0].item;
  expect([itemAfter(false), itemAfter(true)]).toEqual([null, "leftovers"]);
});

test("a Smoke Ball gets its holder out of a trap, and berries are medicine", () => {
  const given = { health: [{ hp: 9 }], bag: { "oran-berry": 1 }, foe: "Slow: Mean Look", wild: true };
  const trapped = outing({ ...given, own: ["Plain @ Smoke Ball: Harden"] }).play(
    "move harden",
    "move mean-look",
  );
  expect(trapped.view().choices).toEqual(["move harden", "item oran-berry 1", "flee"]);
});

test("a bot takes the cheapest medicine that is worth a turn, and only when in danger", () => {
  const bag = { potion: 1, "max-potion": 1, "hyper-potion": 1, "poke-ball": 1 };
  const choiceAt = (hp) =>
    finish(think("greedy", outing({ health: [{ hp }], bag, wild: true }).view(), rules, diceFor("1").bot(0)));
  expect(choiceAt(20)).toBe("item hyper-potion 1");
  expect(choiceAt(200)).toBe("move harden");
});
