import { image, label, mapOf, prose, reference, shape, table, whole } from "@turnlog/core";
import * as Type from "typebox";

export const MAX_LEVEL = 100;
export const MOVE_SLOTS = 4;
const MAX_FIGURE = 9999;

export function perStat<Schema extends Type.TSchema>(
  schema: Schema,
): Record<"hp" | "attack" | "defense" | "special_attack" | "special_defense" | "speed", Schema> {
  return {
    hp: schema,
    attack: schema,
    defense: schema,
    special_attack: schema,
    special_defense: schema,
    speed: schema,
  };
}

const category = Type.Enum(["physical", "special"], {
  description: "Physical moves use attack and defense; special moves use the special stats.",
});

const types = table(
  "type",
  {
    category,
    against: mapOf(reference("types"), Type.Number({ minimum: 0, maximum: 16 }), {
      default: {},
      description: "The damage multiplier of this type's moves against other types. A type left out is 1.",
    }),
  },
  "The elemental types and their chart.",
);

const moves = table(
  "move",
  {
    type: reference("types", { description: "The move's type." }),
    power: whole(1, MAX_FIGURE, { description: "How hard it hits. Tackle has 40." }),
    accuracy: whole(1, 100, { default: 100, description: "The percent chance to hit." }),
    priority: whole(-99, 99, { default: 0, description: "A move of higher priority goes first." }),
    category: Type.Optional(category),
  },
  "The attacks.",
);

const species = table(
  "species",
  {
    description: Type.Optional(prose({ description: "A sentence or two about it." })),
    sprite: Type.Optional(image()),
    types: Type.Array(reference("types"), {
      minItems: 1,
      maxItems: 2,
      uniqueItems: true,
      description: "One or two types.",
    }),
    base_stats: shape(perStat(whole(1, MAX_FIGURE)), { description: "A starter's are each about 50." }),
    base_exp: whole(0, MAX_FIGURE, { description: "Beating one gives this, times its level, over 7." }),
    growth_rate: Type.Enum(["slow", "medium_slow", "medium_fast", "fast", "erratic", "fluctuating"], {
      description: "How much experience each level takes.",
    }),
    effort_points: shape(perStat(Type.Optional(whole(0, 255))), {
      "x-whole": true,
      default: {},
      description: "The effort that beating one adds to the winner's stats.",
    }),
    moves: Type.Array(reference("moves"), { default: [], description: "The moves known from level 1." }),
    learnset: mapOf(Type.String({ pattern: "^([1-9][0-9]?|100)$" }), Type.Array(reference("moves")), {
      default: {},
      description: "The moves learned at each level, from 1 to 100.",
    }),
    evolves: Type.Optional(
      shape(
        { level: whole(1, MAX_LEVEL), into: reference("species") },
        { description: "It evolves on gaining a level at or above this one." },
      ),
    ),
    starter: Type.Boolean({ default: false, description: "Whether a new game offers it." }),
    wild: Type.Boolean({ default: true, description: "Whether it appears as a training opponent." }),
  },
  "The creatures.",
);

const leaders = table(
  "leader",
  {
    town: Type.Optional(label({ description: "Where the gym is." })),
    order: Type.Optional(
      Type.Number({
        description: "Leaders are fought from the lowest order up, and those without one last.",
      }),
    ),
    species: reference("species"),
    level: whole(1, MAX_LEVEL),
    moves: Type.Optional(
      Type.Array(reference("moves"), {
        minItems: 1,
        maxItems: MOVE_SLOTS,
        uniqueItems: true,
        description: "By default, those that the species knows at that level.",
      }),
    ),
  },
  "The gym leaders. Beating the last one wins the game.",
);

const story = shape(
  {
    banner: prose({ default: "TURNLOG" }),
    welcome: prose({ default: "Welcome, new trainer!" }),
    starter_offer: prose({ default: "Choose your first partner:" }),
    send_off: prose({
      default: "{trainer}, train {creature} well, and challenge {leader} when you are ready.",
    }),
    victory: prose({
      default: "Congratulation! You have won the game!\nYou can continue training your Pokemon if you want",
    }),
    goodbye: prose({ default: "Thanks for playing!" }),
  },
  { default: {}, description: "Story text. send_off may use {trainer}, {creature}, {leader} and {town}." },
);

export const contentSchema = shape({
  types,
  moves,
  species,
  leaders,
  story,
  starting_level: whole(1, MAX_LEVEL, { default: 1, description: "The starter's level." }),
  training: shape(
    {
      trainer: label({ default: "Random Person" }),
      levels_below: whole(0, MAX_LEVEL, { default: 3 }),
      levels_above: whole(0, MAX_LEVEL, { default: 3 }),
    },
    {
      default: {},
      description: "Training opponents: their name, and their level range around the player's.",
    },
  ),
  fallback_move: Type.Optional(reference("moves", { description: "What a creature with no move uses." })),
});

export type Content = Type.Static<typeof contentSchema>;
export type ElementType = Content["types"][number];
export type Move = Content["moves"][number];
export type Species = Content["species"][number];
export type Leader = Content["leaders"][number];
export type Stats = Species["base_stats"];
export type Stat = keyof Stats;
export type GrowthRate = Species["growth_rate"];
