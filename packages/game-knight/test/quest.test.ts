import { diceFor, summaryAt } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { rewardsFor } from "../src/rules/rewards.ts";
import { damages, fightOf, hero, knightPacks, labels, meet, refusalOf } from "./setups.ts";

const MIGHTY = "classes: {knight: {damage: 999}}";
const { content } = knightPacks().pinned;

function beat(game, enemy) {
  meet(game, enemy).answer("fight");
  while (game.head.state.phase === "battling") game.answer("light");
  return game;
}

describe("the road", () => {
  it("saves the name before it asks for the class, and refuses an empty one", () => {
    const game = hero("wizard");
    expect(game.events.map(({ type }) => type)).toEqual(["HeroNamed", "HeroCreated", "LocationReached"]);
    expect(game.head.game.decide(game.head.game.initial, { type: "name-hero", name: "" })).toHaveProperty(
      "refused",
    );
  });

  it("leads to every location and every standard enemy, and never to the Dragon", () => {
    const met = hero("knight")
      .answer(...Array(80).fill("move"))
      .dataOf("LocationReached");
    expect(new Set(met.map(({ enemy }) => enemy))).toEqual(new Set(["goblin", "skeleton", "vampire"]));
    expect(new Set(met.map(({ location }) => location)).size).toBe(content.locations.length);
  });

  it("gives more experience for a stronger enemy, and coins, and then restores HP and mana", () => {
    const game = hero("knight", [MIGHTY]);
    for (const enemy of ["goblin", "skeleton", "vampire"]) beat(game, enemy);
    expect(game.dataOf("ExperienceGained").map(({ amount }) => amount)).toEqual([20, 30, 40]);
    expect(game.head.state.hero.coins).toBe(20 + 10 + 14 + 18);

    const hurt = fightOf("knight", "goblin").answer("heavy", "heavy", "fight");
    expect(damages(hurt, "opponent")).toHaveLength(1);
    expect(hurt.head.state.battle.player).toMatchObject({ hp: 50, mana: 40 });
  });

  it("raises HP, mana and damage with each level, up to the last", () => {
    const pack =
      "levels: {max: 4, first: 10, step: 5}\nclasses: {knight: {growth: {hp: 3, mana: 2, damage: 1}}}";
    const game = hero("knight", [MIGHTY, pack, "enemies: {goblin: {experience: 25}}"]);
    expect(beat(game, "goblin").dataOf("LevelGained")).toEqual([
      { level: 2, stats: { hp: 53, mana: 42, damage: 1000 } },
      { level: 3, stats: { hp: 56, mana: 44, damage: 1001 } },
    ]);
    expect(beat(beat(beat(game, "goblin"), "goblin"), "goblin").head.state.hero.level).toBe(4);
  });

  it("drops an enemy's key one time in four, unless the hero has it", () => {
    const newcomer = hero("knight").head.state.hero;
    const dice = diceFor("keys");
    const drops = (holder) =>
      Array.from({ length: 4000 }, (_, roll) =>
        rewardsFor(holder, content.enemies[0], content, dice.rules(roll)),
      )
        .flat()
        .filter(({ type }) => type === "KeyDropped");
    expect(Math.abs(drops(newcomer).length / 4000 - 0.25)).toBeLessThan(0.02);
    expect(drops(newcomer)[0].data).toEqual({ key: "goblin-key" });
    expect(drops({ ...newcomer, keys: ["goblin-key"] })).toEqual([]);
  });
});

describe("the castle", () => {
  it("is on the menu only with all three keys, and until then says which are missing", () => {
    const game = beat(hero("knight", [MIGHTY, "key_chance: 100"]), "skeleton");
    expect(labels(game)).toEqual(["Fight", "Move", "Visit the Merchant"]);
    for (const answer of ["castle", "Go to the Castle", "4"]) {
      expect(refusalOf(game, answer)).toBe(
        "The castle is locked. You still need the Goblin Key and the Vampire Key.",
      );
    }
    beat(beat(game, "goblin"), "vampire");
    expect(labels(game)).toEqual(["Fight", "Move", "Visit the Merchant", "Go to the Castle"]);
  });

  it("warns of what the Dragon can do before the first turn", () => {
    expect(fightOf("knight", "dragon").text).toContain("Its breath ignores armour and Defend.");
  });

  it("is won for good by killing the Dragon", () => {
    const game = fightOf("knight", "dragon", "spread: 0", MIGHTY).answer("light");
    expect(game.events.at(-1).type).toBe("GameWon");
    expect(game.prompt.kind).toBe("over");
    expect(summaryAt(game.head)).toBe("Ada, level 1 Knight, slew the Dragon");
    expect(game.play({ type: "move" })).toEqual({ refused: "This game is over." });
  });

  it("is Game Over when the hero dies anywhere", () => {
    const game = fightOf("knight", "vampire", "damage: 999").answer("light");
    expect(game.events.at(-1).type).toBe("HeroDied");
    expect(game.prompt).toMatchObject({ kind: "over", status: [{ text: "Game Over" }] });
  });
});

describe("the Merchant", () => {
  const shop = (coins, ...yaml) => hero("knight", [`starting_coins: ${coins}`, ...yaml]).answer("merchant");

  it("sells the Great Axe, which is stronger than any starting weapon, once", () => {
    const axe = content.weapons.find(({ id }) => id === "great-axe");
    for (const other of content.weapons.filter((each) => each !== axe))
      expect(axe.damage).toBeGreaterThan(other.damage);
    const game = shop(500).answer("great axe");
    expect(game.head.state.hero.coins).toBe(500 - axe.price);
    expect(refusalOf(game, "axe")).toBe("You already have the Great Axe.");
    expect(damages(game.answer("leave", "fight", "light"), "player")).toEqual([8 + axe.damage]);
  });

  it("refuses a purchase without the coins, or a potion too many", () => {
    expect(refusalOf(shop(24), "health flask")).toBe(
      "Not enough coins: the Health Flask costs 25 coins, and you have 24.",
    );
    expect(refusalOf(shop(25), "health flask")).toBeUndefined();
    expect(refusalOf(shop(500).answer("mana", "mana", "mana"), "mana")).toMatch(/3 is the limit/);
  });

  it("repairs broken armour by the point, if the hero can pay", () => {
    const broken = (coins) => {
      const pack = `starting_coins: ${coins}\nrepair_price: 3\narmours: {knight-armor: {durability: 2}}`;
      return fightOf("knight", "goblin", "coins: 0", pack).answer("heavy", "heavy", "merchant");
    };
    expect(refusalOf(broken(5), "repair")).toBe(
      "Not enough coins: the repair costs 6 coins, and you have 5.",
    );
    const game = broken(7).answer("repair");
    expect(game.head.state.hero).toMatchObject({ durability: 2, coins: 1 });
    expect(refusalOf(game, "repair")).toBe("Your Knight Armor needs no repair.");
  });

  it("sells armour that a pack gives a price", () => {
    const game = shop(9, "armours: {Mithril: {absorbs: 90, durability: 77, price: 9}}").answer("mithril");
    expect(game.head.state.hero).toMatchObject({ armour: "mithril", durability: 77, coins: 0 });
  });

  it("leaves the same enemy waiting", () => {
    const game = hero("knight");
    const { state } = game.head;
    expect(game.answer("merchant", "leave").head.state).toEqual(state);
  });
});

describe("a change of packs", () => {
  const adoption = ({ head }, yaml) => head.game.canAdopt(head.state, knightPacks(yaml).pinned.content);

  it("waits for the fight to end, and is refused if the hero's things are gone", () => {
    expect(adoption(hero("wizard"), "classes: {knight: null}")).toBe("now");
    expect(adoption(hero("wizard").answer("fight"), "key_chance: 50")).toBe("later");
    expect(adoption(hero("wizard"), "classes: {wizard: null}\narmours: {robe: null}")).toEqual({
      refused: 'The save uses the class "wizard" and the armour "robe", which the packs lack.',
    });
  });
});
