/** A creature as a pack writes one: for a trainer's team, as a gift, or to be fought. */
import { NATURES } from "@turnlog/battle";
import { optional } from "@turnlog/battle-content";
import { label, reference, shape, whole } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MAX_LEVEL, MOVE_SLOTS, perStat } from "@turnlog/formulas";
import * as Type from "typebox";

export const identityFields = {
  species: reference("species", { description: "What it is." }),
  level: whole(1, MAX_LEVEL, { description: "Its level." }),
};

export const particularFields = optional({
  name: label({ description: "Its nickname." }),
  moves: Type.Array(reference("moves"), {
    minItems: 1,
    maxItems: MOVE_SLOTS,
    uniqueItems: true,
    description: "By default, the last four that it has learned.",
  }),
  item: reference("items", { description: "What it holds." }),
  ability: reference("abilities", { description: "A trainer's has the first of its species by default." }),
  nature: Type.String({ enum: NATURES, description: "A trainer's has one that changes no stat by default." }),
  gender: Type.Enum(["male", "female"], { description: "By default, by chance." }),
  iv: whole(0, MAX_INDIVIDUAL_VALUE, { description: "Each of its IVs. A trainer's has 15 by default." }),
  ivs: shape(perStat(Type.Optional(whole(0, MAX_INDIVIDUAL_VALUE))), {
    description: "The IVs that differ from `iv`.",
  }),
  friendship: whole(0, 255, { description: "By default, what its species starts with." }),
  evs: shape(perStat(Type.Optional(whole(0, 255))), { description: "Its EVs. By default, none." }),
});

export const CREATURE_LACKS = {
  shiny: "Turnlog has no shiny creatures. For other colours, write a form with a sprite of its own.",
  hp_bars:
    'Turnlog has no extra bars of HP. For a boss with two phases, give it an ability with "change_form" at half its HP.',
};

export type Particulars = Type.Static<Type.TObject<typeof particularFields>>;
