import { mapOf, reference, shape, whole } from "@turnlog/core";
import * as Type from "typebox";
import { ratio } from "./figures.ts";
import { anyKeysOf, oneOf } from "./schema-parts.ts";
import { MEASURES } from "./words.ts";

export const countOfField = reference("conditions", {
  description: "The condition whose `count` and `turns-left` are meant. By default, the one with this hook.",
});

const whose = Type.Enum(["user", "foe", "other"], {
  description: "Whose measure it is. By default, the subject's. `other` is whichever of the two that is not.",
});

function measure(description: string): Type.TObject<typeof measureFields> {
  return shape(measureFields, { "x-short": "of", "x-shared": "measure", description });
}

const measureFields = { of: oneOf(MEASURES, "The measure."), whose: Type.Optional(whose) };

export const amountFields = {
  times: ratio(
    "What the measure is multiplied by. With no `of`, a fraction is a share of max HP, and a whole number is itself.",
  ),
  of: oneOf(MEASURES, "The measure."),
  whose,
  minus: measure("Is taken from the measure first."),
  over: measure("The measure is then divided by this."),
  count_of: countOfField,
  steps: mapOf(ratio("The least measure that gives this amount."), whole(0, 9999), {
    maxProperties: 32,
    description: "A table in place of `times`: the amount from each measure upwards, as in {0: 40, 2: 80}.",
  }),
  type: reference("types", { description: "Multiplies it by how well this type hits the subject." }),
  round: Type.Enum(["down", "up", "nearest", "nearest-down"], {
    description:
      "How to round. By default, down. A half goes up with `nearest`, and down with `nearest-down`.",
  }),
  per: oneOf(MEASURES, "Multiplies the rounded amount by this measure."),
  plus: whole(0, 9999, { description: "Is added." }),
  at_most: whole(0, 9999, { description: "The most that it can come to." }),
};

/** A number that the battle works out. `1/8` alone is short for `{times: 1/8}`. */
export function amount(description: string): ReturnType<typeof anyKeysOf<typeof amountFields>> {
  return anyKeysOf(amountFields, { "x-short": "times", "x-shared": "amount", description });
}

export type Amount = Type.Static<ReturnType<typeof amount>>;
export type MeasureOf = NonNullable<Amount["minus"]>;
