/** The campaign's part of a pack: places, trainers, and how the adventure starts and ends. */

import { listOf, MAX_MONEY, NATURES, optional, ratio } from "@turnlog/battle";
import { label, mapOf, prose, reference, shape, table, taggedBy, whole } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MAX_LEVEL, MOVE_SLOTS, perStat } from "@turnlog/formulas";
import * as Type from "typebox";

/** How many of one item the bag holds. */
export const MAX_STACK = 999;

const told = (description: string): Type.TString =>
  prose({ description: `${description} It may hold {trainer} and {creature}.` });

const encounter = shape({
  species: reference("species", { description: "What is met." }),
  level: Type.String({
    pattern: "^(100|[1-9]\\d?)( ?[-–] ?(100|[1-9]\\d?))?$",
    examples: ["2-5"],
    "x-expected": "a level from 1 to 100 or a range, as in 3 or 2-5",
    description: "Its level.",
  }),
  weight: whole(1, 9999, { default: 10, description: "How often it is met, against the others here." }),
});

const find = shape(
  {
    item: reference("items", { description: "What is found." }),
    count: whole(1, MAX_STACK, { default: 1, description: "How many." }),
  },
  { "x-short": "item" },
);

const way = shape(
  {
    to: reference("places", { description: "The place at its other end." }),
    ...optional({
      badge: listOf(label(), "It is closed until the player has these badges, by their names."),
      item: reference("items", { description: "It is closed until the player has had this item." }),
      trainer: reference("trainers", { description: "It is closed until this trainer is beaten." }),
      closed: told("What players are told while it is closed."),
    }),
  },
  { "x-short": "to" },
);

const coordinate = (description: string): Type.TInteger => whole(0, 999, { description });

const placeFields = {
  kind: Type.Enum(["town", "route"], { description: "A town heals the party of whoever comes to it." }),
  ...optional({
    description: told("What players read on first coming here."),
    position: shape(
      { x: coordinate("It grows eastwards."), y: coordinate("It grows southwards.") },
      { description: "Where it is drawn on the map, in steps of about one place." },
    ),
    ways: listOf(way, "The ways to other places. Each is written once, and leads in both directions."),
    trainers: listOf(
      reference("trainers"),
      "Those who wait here, in the order in which they are fought.",
      99,
    ),
    finds: listOf(find, "What the player picks up on coming here."),
    shop: listOf(reference("items"), "What is sold here, each at its `price`.", 99),
    gym: reference("trainers", { description: "The leader of its gym." }),
    wild: listOf(encounter, "The wild creatures.", 99),
  }),
};

export const places = table(
  "place",
  placeFields,
  "The towns and routes of the campaign. With none, a pack offers only exhibitions.",
  taggedBy("kind", { town: { allows: ["shop", "gym"] }, route: { allows: ["wild"] } }),
);

const memberFields = {
  species: reference("species", { description: "What it is." }),
  level: whole(1, MAX_LEVEL, { description: "Its level." }),
  ...optional({
    name: label({ description: "Its nickname." }),
    moves: Type.Array(reference("moves"), {
      minItems: 1,
      maxItems: MOVE_SLOTS,
      uniqueItems: true,
      description: "By default, the last four that it has learned.",
    }),
    item: reference("items", { description: "What it holds." }),
    ability: reference("abilities", { description: "By default, the first of its species." }),
    nature: Type.String({ enum: NATURES, description: "By default, one that changes no stat." }),
    gender: Type.Enum(["male", "female"], { description: "By default, by chance." }),
    iv: whole(0, MAX_INDIVIDUAL_VALUE, { description: "Each of its IVs. By default, 15." }),
    ivs: shape(perStat(Type.Optional(whole(0, MAX_INDIVIDUAL_VALUE))), {
      description: "The IVs that differ from `iv`.",
    }),
    friendship: whole(0, 255, { description: "By default, what its species starts with." }),
    evs: shape(perStat(Type.Optional(whole(0, 255))), { description: "Its EVs. By default, none." }),
    if_starter: reference("species", {
      description: "It is on the team only if the player chose this starter, as for a rival.",
    }),
  }),
};

const member = shape(memberFields, { "x-shared": "team-member" });

/** What each of a pair has for themselves. */
const ownFields = optional({
  title: label({ description: "What goes before the name, such as Angler." }),
  prize: whole(0, MAX_MONEY, {
    description: "The money for winning. By default, 40 for each level of the strongest creature.",
  }),
  before: told("What the trainer says before the battle."),
  after: told("What the trainer says on being beaten."),
});

const partner = shape(
  {
    name: label({ description: "The partner's name." }),
    team: Type.Array(member, {
      minItems: 1,
      maxItems: 64,
      description: "The partner's creatures, with the keys of `team`. The two have up to six in all.",
    }),
    ...ownFields,
  },
  { description: "A second trainer, who fights beside this one, two a side." },
);

const trainerFields = {
  team: Type.Array(member, {
    maxItems: 64,
    default: [],
    description: "Up to six creatures, of which the first leads.",
  }),
  ...ownFields,
  ...optional({
    items: listOf(reference("items"), "Medicine to use in battle. Name an item twice for two."),
    bot: Type.Enum(["random", "greedy", "search"], {
      description:
        "Who chooses in battle. By default `search` for a trainer with a badge, and else `greedy`.",
    }),
    budget: whole(1, 100_000, {
      description: "How many lines of play `search` tries for a choice. By default, 1000.",
    }),
    badge: label({ description: "The name of the badge for winning. It makes this trainer a leader." }),
    reward: listOf(find, "The items for winning."),
    doubles: Type.Boolean({ description: "The battle is two a side." }),
    partner,
    wild: Type.Boolean({
      description:
        "It is a wild boss: one creature with no trainer, which can be caught or fled from. `before` and `after` are then told as story.",
    }),
  }),
};

export const trainers = table("trainer", trainerFields, "The trainers of the campaign. Each is beaten once.");

export const campaign = shape(
  {
    ...optional({
      start: reference("places", { description: "Where it starts. By default, the first place." }),
      final: reference("trainers", {
        description:
          "Beating this trainer wins the game. By default, the last trainer of the last place that has any.",
      }),
    }),
    starting_level: whole(1, MAX_LEVEL, { default: 5, description: "The starter's level." }),
    money: whole(0, MAX_MONEY, { default: 1000, description: "The money at the start." }),
    bag: mapOf(reference("items"), whole(0, MAX_STACK), {
      default: {},
      description: "The items at the start, and how many of each.",
    }),
    experience: Type.Optional(ratio("Multiplies all experience. By default, 1.")),
    story: shape(
      {
        banner: prose({ default: "LEAGUE", description: "The title." }),
        welcome: prose({ default: "Welcome, new trainer!", description: "Follows the title." }),
        starter_offer: prose({
          default: "Choose your first partner.",
          description: "Comes before the starters.",
        }),
        send_off: prose({
          default: "Off you go, {trainer}. Take good care of {creature}.",
          description: "Follows the choice of a starter.",
        }),
        victory: prose({
          default: "{trainer}, you are the champion!",
          description: "Follows the win over the final trainer.",
        }),
        goodbye: prose({ default: "Thanks for playing!", description: "Is said on leaving." }),
      },
      {
        default: {},
        description:
          "Story text. From `starter_offer` on it may hold {trainer}, the player's name, and from `send_off` on {creature}, the first of the party.",
      },
    ),
  },
  {
    default: {},
    description: "How the campaign starts and ends. Its starters are the species with `starter`.",
  },
);
