/** What a species is in every game of creatures, so that one pack's species serve them all. */
import { image, mapOf, prose, reference, shape, whole } from "@turnlog/core";
import * as Type from "typebox";
import { perStat } from "./stats.ts";

export const MAX_LEVEL = 100;
export const MOVE_SLOTS = 4;
export const MAX_FIGURE = 9999;

export const speciesFields = {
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
};

export const roleFields = {
  starter: Type.Boolean({ default: false, description: "Whether a new game offers it." }),
  wild: Type.Boolean({ default: true, description: "Whether it appears as a training opponent." }),
};

export type GrowthRate = Type.Static<typeof speciesFields.growth_rate>;
