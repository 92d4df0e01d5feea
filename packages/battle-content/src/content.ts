import { COLOURS, FEATURES, prose, reference, table, whole } from "@turnlog/core";
import * as Type from "typebox";
import { conditions } from "./conditions.ts";
import { holderFields } from "./effects.ts";
import { formats } from "./formats.ts";
import { itemUse } from "./item-use.ts";
import { chart, descriptionField, effectMissingField, moves } from "./moves.ts";
import { listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";
import { species } from "./species.ts";
import { CATEGORIES } from "./words.ts";

export const MAX_MONEY = 9_999_999;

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
    boosts_once: yesOrNo(
      "Terastallizing into it leaves a creature's types as they are, and strengthens each type of its moves once. Moves of this type are super effective on the Terastallized.",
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

export const itemFields = {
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

/** The part of a pack that a battle reads. */
export const battleFields = {
  types: table("type", typeFields, "The elemental types and their chart.", {
    "x-instead": {
      weak_to: "The chart is written on the attacking type, as in ground: {against: {THIS_TYPE: 2}}.",
      resists: "The chart is written on the attacking type, as in ground: {against: {THIS_TYPE: 1/2}}.",
    },
  }),
  flags: table(
    "flag",
    optional({
      description: prose({ description: "What such moves or species have in common." }),
      quiet: yesOrNo("It is only for other entries to go by, and the dex does not list it."),
    }),
    "The kinds of move and of species that hooks can tell apart.",
  ),
  moves,
  conditions,
  abilities: table("ability", abilityFields, "The abilities."),
  items: table("item", itemFields, "The items."),
  species,
  formats,
  fallback_move: reference("moves", { description: "What a creature uses when it can choose no move." }),
};

export type BattleContent = Type.Static<Type.TObject<typeof battleFields>>;
export type ElementType = BattleContent["types"][number];
export type Move = BattleContent["moves"][number];
export type Condition = BattleContent["conditions"][number];
export type Ability = BattleContent["abilities"][number];
export type Item = BattleContent["items"][number];
export type Species = BattleContent["species"][number];
