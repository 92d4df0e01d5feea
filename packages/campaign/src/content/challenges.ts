import * as Type from "typebox";

/** Rules that a player can take on at the start. */
export const CHALLENGES = [
  {
    id: "nuzlocke",
    name: "Nuzlocke",
    rule: "A creature that faints is lost, and so is the run once the whole party is. Only the first new species met in each place can be caught.",
  },
  { id: "level-cap", name: "Level cap", rule: "No creature grows past the level of the next leader." },
  { id: "no-items", name: "No items", rule: "No medicine is used in battle." },
] as const;

export type Challenge = (typeof CHALLENGES)[number]["id"];

export const challenge: Type.TEnum<Challenge[]> = Type.Enum(CHALLENGES.map(({ id }) => id));
