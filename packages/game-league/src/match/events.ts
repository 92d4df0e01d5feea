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
  Forfeited: shape(forfeitFields),
};
