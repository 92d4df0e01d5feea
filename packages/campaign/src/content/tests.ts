/** The one form of test that scenes, people, ways, trainers, stock, wild lists and quests have. */
import { listOf, MAX_MONEY, optional } from "@turnlog/battle-content";
import { label, type Recursive, recursiveShape, reference, shape, TABLE_LIMIT, whole } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import * as Type from "typebox";

/** How many of one item the bag holds. */
export const MAX_STACK = 999;
export const MAX_COUNTER = 9999;
/** Of the flags, items or trainers that one test names. */
const MOST_NAMED = 999;

export function flagName(description?: string): Type.TString {
  return Type.String({ minLength: 1, maxLength: 64, description, "x-coined": "flag" });
}

export const stack = shape(
  {
    item: reference("items", { description: "Which item." }),
    count: whole(1, MAX_STACK, { default: 1, description: "How many." }),
  },
  {
    "x-short": "item",
    "x-instead": {
      species:
        "Only items go here. A scene gives creatures, as in on_beaten: [{give: {species: …, level: 5}}].",
    },
  },
);

const counter = shape(
  {
    name: flagName("Which counter."),
    ...optional({
      at_least: whole(0, MAX_COUNTER, { description: "With no bound at all, it is at least 1." }),
      at_most: whole(0, MAX_COUNTER, { description: "It is no more than this." }),
    }),
  },
  { "x-short": "name" },
);

const somebody = shape(
  optional({
    species: reference("species", { description: "It is of this species." }),
    type: reference("types", { description: "It has this type." }),
    level: whole(1, MAX_LEVEL, { description: "It is of at least this level." }),
    knows: reference("moves", { description: "It knows this move." }),
  }),
  { "x-short": "species" },
);

const plainFields = optional({
  flag: listOf(flagName(), "These flags are set.", MOST_NAMED),
  counter: listOf(counter, "These counters are within their bounds."),
  has: listOf(stack, "The player has these items, in the bag or held.", MOST_NAMED),
  money: whole(0, MAX_MONEY, { description: "The player has at least this much money." }),
  badge: listOf(label(), "The player has these badges, by their names."),
  badges: whole(0, 99, { description: "The player has at least this many badges." }),
  beaten: listOf(reference("trainers"), "These trainers are beaten.", MOST_NAMED),
  visited: listOf(reference("places"), "The player has been to these places.", MOST_NAMED),
  starter: reference("species", { description: "The player chose this starter." }),
  party: listOf(somebody, "For each of these, somebody in the party fits."),
  seen: listOf(reference("species"), "The player has seen these species."),
  caught: listOf(reference("species"), "The player has had these species."),
  dex: whole(0, TABLE_LIMIT, { description: "The player has had at least this many species." }),
});

export type Test = Type.Static<Type.TObject<typeof plainFields>> & { not?: Test[] };
export type Counter = Type.Static<typeof counter>;
export type Somebody = Type.Static<typeof somebody>;

const test = recursiveShape<Test>(
  "story-test",
  (self) => ({
    ...plainFields,
    ...optional({ not: listOf(self, "This test fails. Given a list, all do.") }),
  }),
  {
    "x-short": "flag",
    "x-instead": {
      item: 'Write "has", as in {has: old-rod}.',
      and: "All the keys of one test must hold, as in {flag: a, badges: 2}.",
      or: "Write a list of tests, as in if: [{flag: a}, {flag: b}].",
      time: "Turnlog has no clock. Let a flag stand for night.",
    },
  },
);

/** All the keys of a test must hold, and of a list of tests, any one. */
export function onlyIf(description: string): Type.TArray<Recursive<Test>> {
  return Type.Array(test, { minItems: 1, maxItems: 32, description, "x-lapses": true });
}
