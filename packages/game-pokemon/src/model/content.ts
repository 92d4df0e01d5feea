import { label, mapOf, prose, reference, shape, table, whole } from "@turnlog/core";
import { MAX_FIGURE, MAX_LEVEL, MOVE_SLOTS, roleFields, speciesFields } from "@turnlog/formulas";
import * as Type from "typebox";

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
    ...speciesFields,
    evolves: Type.Optional(
      shape(
        { level: whole(1, MAX_LEVEL), into: reference("species") },
        { description: "It evolves on gaining a level at or above this one." },
      ),
    ),
    ...roleFields,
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
      default: "Congratulations! You have won the game!\nYou can continue training your Pokemon if you want",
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
