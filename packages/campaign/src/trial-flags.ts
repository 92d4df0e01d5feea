import type { TrialFlag } from "@turnlog/core";
import { SPECIES_TRIAL_FLAGS } from "@turnlog/formulas";

export const TRIAL_FLAGS: readonly TrialFlag[] = [
  ...SPECIES_TRIAL_FLAGS,
  { name: "at", value: "place", description: "start a League trial save at this place" },
  {
    name: "scene",
    value: "name",
    description: "start a League trial save in this person's scene, or a shared one",
  },
  { name: "flags", value: "list", description: "set these flags in a League trial, as in a,b,shells=3" },
  { name: "items", value: "list", description: "have these items in a League trial, as in pass,potion=3" },
];
