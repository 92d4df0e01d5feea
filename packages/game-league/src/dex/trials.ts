import { type Trial, trialFrom } from "@turnlog/campaign";
import type { Trials } from "@turnlog/core";
import type { Command } from "../model/commands.ts";
import { campaignIn, type State } from "../model/state.ts";

export const trials: Trials<State, Command, Trial> = {
  opening: (options) => ({ type: "start-trial", ...trialFrom(options) }),
  openingOf(state) {
    const trial = state.phase === "trial-started" ? state.trial : campaignIn(state)?.trial;
    return trial ? { type: "start-trial", ...trial } : undefined;
  },
};
