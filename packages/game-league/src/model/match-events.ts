/** What matches add to the events of a battle. */
import { shape, side } from "@turnlog/core";
import * as Type from "typebox";

export const forfeitFields = {
  sides: Type.Array(side, { minItems: 1, maxItems: 2 }),
  cause: Type.Enum(["left", "timeout"]),
};

export const matchEventSchemas = {
  /** A battle between two people follows. */
  MatchArranged: shape({}),
  /** Its team in the battle that follows came from the dice. */
  TeamDealt: shape({ side, trainer: Type.String({ maxLength: 160 }) }),
  Forfeited: shape(forfeitFields),
};
