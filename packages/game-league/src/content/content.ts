import { COLOURS, FEATURES, prose, reference, shape, table, whole } from "@turnlog/core";
import * as Type from "typebox";
import { conditions } from "./conditions.ts";
import { holderFields } from "./effects.ts";
import { itemUse } from "./item-use.ts";
import { chart, descriptionField, effectMissingField, moves } from "./moves.ts";
import { campaign, MAX_MONEY, places, trainers } from "./region.ts";
import { species } from "./species.ts";
import { CATEGORIES, listOf, oneOf, optional, yesOrNo } from "./words.ts";

const typeFields = {
  category: Type.Enum(["physical", "special"], {
    default: "physical",
    description: "The category of its attacks that name none.",
  }),
  against: chart({
    default: {},
    description: "The damage multiplier of this type's moves against other types. A type left out is 1.",
  }),
  ...optional({
    needs_ground: yesOrNo(
      "Its attacks hit whatever is on the ground and nothing else, whatever the chart says.",
    ),
    colour: Type.Enum([...COLOURS], {
      description:
        "The colour of its badge, and of its species that have no sprite. By default its name decides.",
    }),
    feature: Type.Enum([...FEATURES], {
      description: "What its species that have no sprite are drawn with. By default its name decides.",
    }),
  }),
  ...holderFields,
};

const abilityFields = {
  description: descriptionField,
  ...holderFields,
  ...optional({ effect_missing: effectMissingField }),
};

const itemFields = {
  description: descriptionField,
  ...optional({
    price: whole(0, MAX_MONEY, { description: "What it costs in a shop." }),
    use: itemUse,
    suits: listOf(
      oneOf(CATEGORIES),
      "Random teams may give it to a creature all of whose moves are of these categories.",
    ),
    berry: yesOrNo("It is eaten, not used up, and its `eaten` hook says what that does."),
    effect_missing: effectMissingField,
  }),
  ...holderFields,
};

export const contentSchema = shape(
  {
    types: table("type", typeFields, "The elemental types and their chart."),
    flags: table(
      "flag",
      { description: Type.Optional(prose({ description: "What such moves have in common." })) },
      "The kinds of move that hooks can tell apart.",
    ),
    moves,
    conditions,
    abilities: table("ability", abilityFields, "The abilities."),
    items: table("item", itemFields, "The items."),
    species,
    places,
    trainers,
    campaign,
    fallback_move: reference("moves", { description: "What a creature uses when it can choose no move." }),
  },
  { "x-loose-ids": true },
);

export type Content = Type.Static<typeof contentSchema>;
export type ElementType = Content["types"][number];
export type Move = Content["moves"][number];
export type Condition = Content["conditions"][number];
export type Ability = Content["abilities"][number];
export type Item = Content["items"][number];
export type Species = Content["species"][number];
export type Place = Content["places"][number];
export type Trainer = Content["trainers"][number];
