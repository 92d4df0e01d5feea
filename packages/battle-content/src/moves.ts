import { mapOf, prose, reference, table, whole } from "@turnlog/core";
import * as Type from "typebox";
import { effect, hooksField } from "./effects.ts";
import { range, ratio } from "./figures.ts";
import { ignoreField } from "./modifiers.ts";
import { listOf, oneOf, optional, yesOrNo } from "./schema-parts.ts";
import { CATEGORIES, REACHES, TARGETS } from "./words.ts";

export const descriptionField = Type.Optional(
  prose({ description: "What players read about it. By default, it is made from its effects." }),
);

export const effectMissingField = yesOrNo(
  "An import could not bring its effect over, and players are told so. Remove this once you have written it.",
);

export function chart(options: Type.TSchemaOptions): ReturnType<typeof mapOf<Type.TNumber>> {
  return mapOf(reference("types"), Type.Number({ minimum: 0, maximum: 16 }), options);
}

const moveFields = {
  description: descriptionField,
  type: reference("types", { description: "The move's type." }),
  accuracy: whole(1, 100, { default: 100, description: "The percent chance to hit." }),
  pp: whole(1, 99, { default: 20, description: "How many times it can be used." }),
  priority: whole(-99, 99, { default: 0, description: "A move of higher priority goes first." }),
  ...optional({
    power: whole(1, 9999, { description: "How hard it hits. Tackle has 40." }),
    category: oneOf(CATEGORIES, "By default, that of its type, or status if it has no power."),
    target: oneOf(TARGETS, "What it is aimed at. By default, this follows from its effects."),
    reach: oneOf(REACHES, "Whom it is for, with two a side. A move at the foe has `one` by default."),
    aimed_by: reference("types", {
      description: "Only a user of this type aims it at another. Any other uses it on itself.",
    }),
    pays_back: Type.Enum(["physical", "special"], {
      description: "With two a side, only such a hit counts for `reach: attacker` and `damage-taken`.",
    }),
    never_misses: yesOrNo("It skips the accuracy check."),
    flags: listOf(reference("flags"), "What kind of move it is, for hooks to test."),
    critical: whole(0, 3, { description: "Its stage of critical hits: 1 in 24, 1 in 8, 1 in 2, always." }),
    hits: range("How many times it hits. With 2-5, two or three hits each come 35% of the time."),
    each_hit_can_miss: yesOrNo("It checks accuracy before every hit, and stops at a miss."),
    drain: ratio("The user regains this share of the damage."),
    recoil: ratio("The user loses this share of the damage."),
    charge: reference("conditions", {
      description: "It takes two turns, and the user has this condition in between.",
    }),
    delay: reference("conditions", {
      description: "It starts this condition on the foe's side, and hits when that lands it.",
    }),
    lands_in_full: yesOrNo(
      "With `delay`: its user's `failed` hooks run if it fails, and whoever has replaced its user counts as that one's ally.",
    ),
    offense: Type.Enum(["attack", "special_attack", "defense", "foe_attack"], {
      description: "The attacking stat, if not that of its category.",
    }),
    defense: Type.Enum(["defense", "special_defense"], {
      description: "The defending stat, if not that of its category.",
    }),
    against: chart({ description: "Its multipliers against these types, in place of its type's." }),
    also_type: reference("types", {
      description: "How well it hits is multiplied by this type's chart too.",
    }),
    ignore: ignoreField,
    effects: listOf(effect, "What it does when it lands. The subject is its target.", 16),
    hooks: hooksField,
    effect_missing: effectMissingField,
  }),
};

export const moves = table("move", moveFields, "The moves.");
