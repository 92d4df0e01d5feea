/** How a hook changes what is happening, as opposed to doing something of its own. */
import { reference, whole } from "@turnlog/core";
import * as Type from "typebox";
import { amount } from "./amount.ts";
import { ratio } from "./figures.ts";
import { anyKeysOf, listOf, oneOf, yesOrNo } from "./schema-parts.ts";
import { IGNORABLE, REACHES } from "./words.ts";

export const multiplyFields = {
  power: ratio("The move's power."),
  offense: ratio("The attacking stat."),
  defense: ratio("The defending stat."),
  accuracy: ratio("The move's accuracy."),
  raw_damage: ratio("The damage before critical hits, the roll and types, as weather does."),
  same_type_bonus: ratio("The bonus of 1.5 for a move of the user's type."),
  damage: ratio("The damage in the end."),
  chance: ratio("The chance of each side effect."),
  healing: ratio("The HP regained."),
  stages: whole(-6, 6, { description: "The change of stage. -1 turns it round." }),
  speed: ratio("Its Speed."),
  weight: ratio("Its weight."),
  effectiveness: ratio("How well the move's type hits."),
};

export const setFields = {
  type: reference("types", { description: "The move's type." }),
  power: amount("The move's power, before anything multiplies it."),
  accuracy: amount("The chance to hit, whatever the stages and multipliers."),
  damage: amount("The damage, in place of the formula."),
  turns: whole(1, 99, { description: "How long the condition lasts." }),
  type_from: Type.Enum(["first-type", "tera-type"], {
    description: "The move's type, as one of its user's.",
  }),
  category: Type.Enum(["physical", "special", "status"], { description: "The move's category." }),
  reach: oneOf(REACHES, "Whom the move is for."),
  hits: amount("How many times the move hits."),
  base_accuracy: whole(1, 100, { description: "The move's accuracy, before stages and multipliers." }),
  effectiveness: ratio("How well the move's type hits, unless the target is immune."),
  flag: reference("flags", { description: "The move has this flag too." }),
  without_flag: reference("flags", { description: "The move does not have this flag." }),
};

const addFields = {
  priority: whole(-9, 9, { description: "To the move's priority." }),
  haste: whole(-9, 9, { description: "Within one priority, more haste goes first, whatever the Speed." }),
  critical: whole(-9, 9, { description: "To the stage of critical hits: 1 in 24, 1 in 8, 1 in 2, always." }),
  weight: whole(-9999, 9999, { description: "To its weight, in kg." }),
};

export const ignoreField = listOf(oneOf(IGNORABLE), "The move leaves these out of account.");

export const modifierFields = {
  block: yesOrNo("Stops what is happening."),
  endure: yesOrNo("The damage leaves at least 1 HP. The hook applies only to damage that would not."),
  multiply: anyKeysOf(multiplyFields, { description: "Multiplies these figures." }),
  alone: yesOrNo("Rounds `multiply` by itself. Otherwise all multipliers are combined, and rounded once."),
  set: anyKeysOf(setFields, { description: "Replaces these figures." }),
  add: anyKeysOf(addFields, { description: "Adds to these figures." }),
  ignore: ignoreField,
};

export type Modifiers = Type.Static<ReturnType<typeof anyKeysOf<typeof modifierFields>>>;
export type Multiplied = keyof typeof multiplyFields;
export type Replaced = keyof typeof setFields;
