import { image, label, prose, reference, shape, table, whole } from "@turnlog/core";
import * as Type from "typebox";

const MAX_FIGURE = 9999;
const MAX_LIST = 12;

function figure(minimum: number, fallback: number, description: string): Type.TInteger {
  return whole(minimum, MAX_FIGURE, { default: fallback, description });
}

const description = Type.Optional(prose({ description: "A sentence about it, for the player." }));
const price = Type.Optional(
  whole(0, MAX_FIGURE, { description: "What the Merchant asks for it. Without a price it is not for sale." }),
);

const effect = shape({
  effect: Type.Enum(
    ["damage", "heal", "mana", "stun", "dodge", "block", "critical", "drain", "revive", "pierce"],
    {
      description: "What happens.",
    },
  ),
  percent: Type.Optional(
    whole(1, 1000, {
      description:
        "Of the user's damage (damage, critical), maximum HP (heal, revive), maximum mana (mana), the next hit (block) or the damage dealt (drain).",
    }),
  ),
  amount: Type.Optional(whole(1, MAX_FIGURE, { description: "Fixed points, for damage, heal and mana." })),
  chance: whole(1, 100, { default: 100, description: "The percent chance that it happens." }),
});

const effects = Type.Array(effect, { minItems: 1, maxItems: MAX_LIST, description: "What it does." });

const abilities = table(
  "ability",
  { description, mana: figure(0, 0, "What it costs a hero. Enemies pay nothing."), effects },
  "What heroes and enemies do on their turn.",
);

const weapons = table(
  "weapon",
  { damage: whole(0, MAX_FIGURE, { description: "Added to the hero's base damage." }), price },
  "A hero holds one weapon.",
);

const armours = table(
  "armour",
  {
    absorbs: whole(1, 100, { description: "The percent of each hit that it absorbs." }),
    durability: whole(1, MAX_FIGURE, { description: "How much damage it absorbs before it breaks." }),
    price,
  },
  "A hero wears one armour.",
);

const potions = table(
  "potion",
  { description, effects, price, limit: figure(1, 3, "The most that a hero can carry.") },
  "What Use Item offers in a fight.",
);

const classes = table(
  "class",
  {
    description,
    sprite: Type.Optional(image()),
    hp: whole(1, MAX_FIGURE, { description: "Maximum HP at level 1. A Knight has 50." }),
    mana: whole(0, MAX_FIGURE, { description: "Maximum mana at level 1. A Knight has 40." }),
    damage: whole(1, MAX_FIGURE, { description: "Base damage at level 1. A Knight has 8." }),
    weapon: Type.Optional(reference("weapons", { description: "The weapon that it starts with." })),
    armour: Type.Optional(reference("armours", { description: "The armour that it starts with." })),
    special: Type.Optional(reference("abilities", { description: "The ability that only this class has." })),
    growth: shape(
      {
        hp: figure(0, 5, "Maximum HP gained."),
        mana: figure(0, 2, "Maximum mana gained."),
        damage: figure(0, 1, "Base damage gained."),
      },
      { default: {}, description: "What each new level adds." },
    ),
  },
  "What a hero can be.",
);

const enemies = table(
  "enemy",
  {
    description,
    sprite: Type.Optional(image()),
    hp: whole(1, MAX_FIGURE, { description: "Its HP. A Goblin has 30." }),
    damage: whole(1, MAX_FIGURE, { description: "Its damage on an average turn." }),
    spread: figure(0, 0, "How far its damage can stray from that, up or down."),
    abilities: Type.Array(reference("abilities"), {
      maxItems: MAX_LIST,
      default: [],
      description: "It uses one of these at random each turn. With none, it simply attacks.",
    }),
    experience: figure(0, 0, "The experience for beating it."),
    coins: figure(0, 0, "The coins for beating it."),
    key: Type.Optional(
      label({ description: "The name of a key that it may drop. The castle takes every key." }),
    ),
    boss: Type.Boolean({
      default: false,
      description: "It waits in the castle, and killing it wins the game.",
    }),
  },
  "What a hero fights.",
);

const story = shape(
  {
    banner: prose({ default: "KNIGHT", description: "The title, shown when a save begins." }),
    welcome: prose({ default: "The land needs a hero.", description: "Shown before the hero is named." }),
    send_off: prose({
      default: "Win the keys to the castle, {hero}, and slay the {boss}.",
      description: "Shown when the hero sets out.",
    }),
    merchant: prose({ default: "The Merchant lays out the wares.", description: "The Merchant's greeting." }),
    castle: prose({
      default: "The castle opens. The {boss} is waiting.",
      description: "Shown at the castle.",
    }),
    victory: prose({ default: "{hero} has slain the {boss}.", description: "Shown when the game is won." }),
    defeat: prose({ default: "{hero} has fallen.", description: "Shown when the hero dies." }),
    goodbye: prose({ default: "Thanks for playing!", description: "Shown on leaving." }),
  },
  { default: {}, description: "Story text. From send_off to defeat it may use {hero} and {boss}." },
);

export const contentSchema = shape({
  abilities,
  actions: Type.Array(reference("abilities"), {
    maxItems: MAX_LIST,
    uniqueItems: true,
    default: [],
    description: "The abilities that every hero has, in menu order. With none, a plain attack.",
  }),
  weapons,
  armours,
  potions,
  classes,
  enemies,
  locations: table("location", { description }, "Where enemies are met."),
  levels: shape(
    {
      max: whole(1, 1000, { default: 20, description: "The last level." }),
      first: figure(1, 50, "The experience to leave level 1."),
      step: figure(0, 25, "How much more each later level takes than the one before."),
    },
    { default: {}, description: "The level curve." },
  ),
  starting_coins: figure(0, 0, "The coins that a hero sets out with."),
  key_chance: whole(1, 100, {
    default: 25,
    description: "The percent chance that a beaten enemy drops its key.",
  }),
  repair_price: figure(0, 1, "What the Merchant asks for each point of durability."),
  story,
});

export type Content = Type.Static<typeof contentSchema>;
export type Effect = Type.Static<typeof effect>;
export type Ability = Content["abilities"][number];
export type Potion = Content["potions"][number];
export type HeroClass = Content["classes"][number];
export type Enemy = Content["enemies"][number];
