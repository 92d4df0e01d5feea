import type { TrialFlag } from "@turnlog/core";
import { SPECIES_TRIAL_FLAGS } from "@turnlog/formulas";

export const TRIAL_FLAGS: readonly TrialFlag[] = [
  ...SPECIES_TRIAL_FLAGS,
  { name: "at", value: "place", description: "start a League trial save at this place" },
];
