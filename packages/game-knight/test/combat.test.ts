import { beatsAt, sceneAt, TINTS } from "@turnlog/core";
import { describe, expect, it } from "vitest";
import { damages, fightOf, hero, hits, labels, refusalOf } from "./setups.ts";

/** An enemy with no ability, that hits for 20 and outlasts any test. */
const DUMMY = "hp: 9999, damage: 20, spread: 0, abilities: []";
const UNARMOURED = "classes: {knight: {armour: null}, wizard: {armour: null}, assassin: {armour: null}}";
const HARDY = "classes: {knight: {hp: 9999, mana: 9999, armour: null}}";
const spar = (heroClass, ...yaml) => fightOf(heroClass, "goblin", DUMMY, UNARMOURED, ...yaml);
const fighter = (game, side) => game.head.state.battle[side];

describe("classes", () => {
  it.each([
    ["knight", 50, 40, 8, "iron-sword", "knight-armor", "Shield Bash"],
    ["wizard", 65, 45, 5, "oak-staff", "robe", "Arcane Blast"],
    ["assassin", 45, 55, 6, "twin-dagger", "leather-armor", "Vanish"],
  ])("a %s starts with %i HP, %i mana and %i damage", (id, hp, mana, damage, weapon, armour, special) => {
    const game = hero(id).answer("fight");
    expect(game.dataOf("HeroCreated")).toMatchObject([
      { name: "Ada", stats: { hp, mana, damage }, weapon, armour },
    ]);
    expect(labels(game)).toEqual([
      "Light Attack",
      "Heavy Attack (8 mana)",
      "Defend (6 mana)",
      "Heal (12 mana)",
      `Special: ${special} (15 mana)`,
      "Use Item",
    ]);
  });
});

describe("actions", () => {
  it("Light Attack is free and deals base damage plus the weapon's, before the enemy acts", () => {
    const game = spar("knight", "weapons: {iron-sword: {damage: 3}}").answer("1");
    expect(game.dataOf("DamageDealt")).toMatchObject([
      { side: "player", damage: 8 + 3 },
      { side: "opponent", damage: 20, hpLeft: 30 },
    ]);
    expect(fighter(game, "player").mana).toBe(40);
  });

  it("Heavy Attack deals double for 8 mana", () => {
    const game = spar("knight", "weapons: {iron-sword: {damage: 3}}").answer("heavy");
    expect(damages(game, "player")).toEqual([22]);
    expect(fighter(game, "player").mana).toBe(40 - 8);
  });

  it("Defend blocks 75% of the next hit only, for 6 mana", () => {
    const game = spar("knight").answer("defend", "light");
    expect(damages(game, "opponent")).toEqual([5, 20]);
    expect(fighter(game, "player").mana).toBe(40 - 6);
  });

  it("Heal restores 40% of maximum HP for 12 mana, and never more than is missing", () => {
    const game = spar("wizard").answer("light", "heal", "light", "heal");
    expect(game.dataOf("Healed").map(({ amount }) => amount)).toEqual([20, 26]);
    expect(fighter(game, "player").mana).toBe(45 - 2 * 12);
  });

  it("refuses what the hero cannot pay for, without using up the turn", () => {
    const game = spar("knight").answer("special", "special");
    expect(refusalOf(game, "special")).toBe("Not enough mana: Shield Bash takes 15, and you have 10.");
    expect(refusalOf(game, "heal")).toBe("Not enough mana: Heal takes 12, and you have 10.");
    expect(refusalOf(game, "heavy")).toBeUndefined();
  });

  it("refuses Use Item with an empty inventory, and another class's special", () => {
    const game = spar("knight");
    expect(refusalOf(game, "6")).toMatch(/inventory is empty/);
    expect(game.play({ type: "use-ability", ability: "vanish" })).toEqual({
      refused: "Ada does not have that ability.",
    });
  });

  it("Use Item drinks one potion, for no mana but the turn", () => {
    const pack = [
      "starting_coins: 100\nenemies: {goblin: {hp: 999, damage: 20, spread: 0, abilities: []}, skeleton: null, vampire: null}",
      "potions: {health-flask: {effects: [{effect: heal, amount: 7}]}, mana-potion: {effects: [{effect: mana, amount: 5}]}}",
      "classes: {knight: {hp: 99, armour: null}}",
    ];
    const game = hero("knight", pack).answer("merchant", "health", "health", "mana", "leave", "fight");
    game.answer("heavy", "item", "health", "item", "mana");
    expect(fighter(game, "player")).toMatchObject({ hp: 99 - 3 * 20 + 7, mana: 40 - 8 + 5 });
    expect(game.head.state.hero.potions).toEqual([{ id: "health-flask", count: 1 }]);
    expect(game.play({ type: "use-item", item: "mana-potion" })).toEqual({
      refused: "You have no Mana Potion.",
    });
  });
});

describe("specials", () => {
  it("Shield Bash deals heavy damage, and the enemy skips just its next turn", () => {
    const game = spar("knight").answer("special");
    expect(damages(game, "opponent")).toEqual([]);
    game.answer("heavy");
    const [bash, heavy] = damages(game, "player");
    expect(bash).toBe(heavy);
    expect(damages(game, "opponent")).toEqual([20]);
  });

  it("Arcane Blast deals heavy damage and heals the caster", () => {
    const game = spar("wizard").answer("heavy", "special");
    const [heavy, blast] = damages(game, "player");
    expect(blast).toBe(heavy);
    expect(game.dataOf("Healed")).toMatchObject([{ side: "player", amount: 19 }]);
  });

  it("Vanish dodges the next attack, and makes just the next strike critical", () => {
    const game = spar("assassin").answer("vanish");
    expect(fighter(game, "player").hp).toBe(45);
    game.answer("light", "light");
    const [first, second] = hits(game, "player");
    expect(first).toMatchObject({ critical: true, damage: 2 * second.damage });
    expect(second.critical).toBe(false);
    expect(damages(game, "opponent")).toEqual([20, 20]);
  });
});

describe("enemies", () => {
  it.each([
    ["goblin", 30],
    ["skeleton", 40],
    ["vampire", 48],
    ["dragon", 160],
  ])("a %s has %i HP", (enemy, hp) => {
    expect(fightOf("knight", enemy).dataOf("BattleStarted")).toMatchObject([{ enemy, hp }]);
  });

  it("a Goblin has a 40% chance of a critical hit for double damage", () => {
    const game = fightOf("knight", "goblin", "hp: 9999, damage: 3, spread: 0", HARDY);
    for (let turn = 0; turn < 800; turn++) game.play({ type: "use-ability", ability: "light-attack" });
    const all = hits(game, "opponent");
    expect(new Set(all.map(({ critical, damage }) => `${critical} ${damage}`))).toEqual(
      new Set(["true 6", "false 3"]),
    );
    expect(all.filter(({ critical }) => critical).length / all.length).toBeCloseTo(0.4, 1);
  });

  it("a Skeleton rises again once a battle, at 50% HP, even if it falls before it has acted", () => {
    const game = fightOf("knight", "skeleton", "spread: 0", "classes: {knight: {damage: 100}}").answer(
      "light",
    );
    expect(fighter(game, "opponent").hp).toBe(20);
    game.answer("light");
    expect(game.dataOf("Revived")).toHaveLength(1);
    expect(game.dataOf("BattleEnded")).toEqual([{ winner: "player" }]);
  });

  it("a Vampire heals for 50% of the damage that it deals, which Defend lessens", () => {
    const game = fightOf("knight", "vampire", "damage: 16, spread: 0", UNARMOURED).answer("heavy", "defend");
    expect(game.dataOf("Healed")).toMatchObject([
      { side: "opponent", amount: 8 },
      { side: "opponent", amount: 2 },
    ]);
  });

  it("the Dragon's breath ignores armour and Defend, but can be dodged", () => {
    const game = fightOf("knight", "dragon", "damage: 20, spread: 0").answer("defend");
    expect(hits(game, "opponent")).toMatchObject([{ damage: 20, blocked: 0, absorbed: 0 }]);
    expect(game.dataOf("ArmourWorn")).toEqual([]);
    expect(damages(fightOf("assassin", "dragon").answer("vanish"), "opponent")).toEqual([]);
  });

  it("an enemy's damage strays by its spread", () => {
    const game = fightOf("knight", "goblin", "hp: 9999, damage: 5, spread: 2, abilities: []", HARDY);
    for (let turn = 0; turn < 60; turn++) game.answer("light");
    expect(new Set(damages(game, "opponent"))).toEqual(new Set([3, 4, 5, 6, 7]));
  });
});

describe("armour", () => {
  const ARMOUR = "armours: {knight-armor: {absorbs: 40, durability: 12}}";

  it("absorbs its share and wears by as much, until it is broken and absorbs nothing", () => {
    const game = fightOf("knight", "goblin", DUMMY, ARMOUR).answer("light", "light", "light");
    expect(damages(game, "opponent")).toEqual([12, 16, 20]);
    expect(game.dataOf("ArmourWorn")).toEqual([{ durability: 4 }, { durability: 0 }]);
    expect(game.text).toContain("The Knight Armor breaks!");
  });

  it("takes its share of what Defend lets through", () => {
    const game = fightOf("knight", "goblin", DUMMY, ARMOUR).answer("defend");
    expect(hits(game, "opponent")).toMatchObject([{ blocked: 15, absorbed: 2, damage: 3 }]);
  });
});

describe("effects in a pack's own hands", () => {
  const special = (effects) =>
    spar(
      "knight",
      `abilities: {shield-bash: {mana: 0, effects: [${effects}]}}`,
      "classes: {knight: {weapon: null}}",
    );

  it("adds a fixed amount to a percent, or takes it alone", () => {
    const game = special("{effect: damage, percent: 150, amount: 5}, {effect: damage, amount: 3}").answer(
      "5",
    );
    expect(damages(game, "player")).toEqual([12 + 5, 3]);
  });

  it("does not depend on their order", () => {
    const [before, after] = [
      "{effect: drain, percent: 50}, {effect: critical}, {effect: damage}",
      "{effect: damage}, {effect: critical}, {effect: drain, percent: 50}",
    ].map((effects) => special(effects).answer("1", "5"));
    expect(before.events).toEqual(after.events);
    expect(before.dataOf("Healed")).toMatchObject([{ amount: 8 }]);
  });

  it("lets a hero rise again, but only once a battle", () => {
    const game = special("{effect: revive, percent: 60}").answer("5", "1", "1");
    expect(game.dataOf("Revived")).toEqual([{ side: "player", hp: 30 }]);
    game.answer("5", "5");
    expect(game.prompt.kind).toBe("over");
  });

  it("keeps a lone pierce for the next strike, which goes through an enemy's block", () => {
    const pack =
      "abilities: {guard: {effects: [{effect: block, percent: 50}]}, shield-bash: {effects: [{effect: pierce}]}}";
    const game = fightOf(
      "knight",
      "goblin",
      "hp: 999, abilities: [guard]",
      pack,
      "classes: {knight: {weapon: null}}",
    );
    expect(damages(game.answer("5", "1", "1"), "player")).toEqual([8, 4]);
  });

  it("never lets an enemy take two of the hero's turns running", () => {
    const game = fightOf(
      "knight",
      "goblin",
      "hp: 999, abilities: [glare]",
      "abilities: {glare: {effects: [{effect: stun}]}}",
    ).answer("1");
    expect(game.dataOf("TurnSkipped")).toEqual([{ side: "player" }]);
    expect(game.dataOf("AbilityUsed").map(({ side }) => side)).toEqual(["player", "opponent", "opponent"]);
  });
});

describe("what views are told", () => {
  it("shows damage, mana and healing each in its own tone, and HP and mana as gauges", () => {
    const game = spar("wizard").answer("heavy", "heal");
    const toneOf = (words) => game.lines.find(({ text }) => text.includes(words)).tone;
    expect(["takes 20 damage", "8 mana", "heals 20"].map(toneOf)).toEqual(["damage", "effect", "healing"]);
    const gauges = [
      { kind: "hp", value: 45, max: 65 },
      { kind: "resource", name: "Mana", tint: TINTS.blue, value: 25, max: 45 },
    ];
    expect(game.prompt.status.flatMap(({ gauge }) => gauge ?? []).slice(0, 2)).toEqual(gauges);
    expect(sceneAt(game.head).player.gauges.slice(0, 2)).toEqual(gauges);
  });

  it("keeps a Skeleton on the stage when it falls for the first time", () => {
    const fall = { type: "Fainted", data: { side: "opponent" } };
    expect(beatsAt(fightOf("knight", "skeleton").head, fall)).toEqual([]);
    expect(beatsAt(fightOf("knight", "goblin").head, fall)).toEqual([{ kind: "faint", side: "opponent" }]);
  });
});
