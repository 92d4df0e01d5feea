import type { TrialFlag } from "@turnlog/core";
import { MAX_LEVEL } from "./species.ts";

/** The flags for trying a species out. */
export const SPECIES_TRIAL_FLAGS: readonly TrialFlag[] = [
  { name: "starter", value: "species", description: "start a trial save with this species" },
  { name: "level", value: "level", description: "start a trial save at this level", range: [1, MAX_LEVEL] },
  { name: "against", value: "species", description: "start a trial save that trains against this species" },
];
