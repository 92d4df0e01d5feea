import type { Battle } from "./battle/state.ts";
import type { Campaign } from "./world/campaign.ts";
import type { Trial } from "./world/events.ts";

export type State =
  | { readonly phase: "title" }
  | { readonly phase: "exhibition-requested" }
  /** A match between two people has no bot. Whoever plays on from a fork of one meets the usual bot. */
  | { readonly phase: "exhibition-arranged"; readonly bot: string | null }
  /** It stays in this phase once the battle is over. */
  | { readonly phase: "exhibition"; readonly bot: string | null; readonly battle: Battle }
  | { readonly phase: "trial-started"; readonly trial: Trial }
  | { readonly phase: "choosing-starter" | "exploring"; readonly campaign: Campaign }
  /** `trainer` is null against a wild creature. */
  | { readonly phase: "challenged"; readonly campaign: Campaign; readonly trainer: string | null }
  /** It stays in this phase until the battle's rewards have been given. */
  | {
      readonly phase: "battling";
      readonly campaign: Campaign;
      readonly trainer: string | null;
      readonly battle: Battle;
    };

export const initial: State = { phase: "title" };

export function isMatch(state: State): boolean {
  return "bot" in state && state.bot === null;
}

export function battleIn(state: State): Battle | undefined {
  return "battle" in state ? state.battle : undefined;
}

export function campaignIn(state: State): Campaign | undefined {
  return "campaign" in state ? state.campaign : undefined;
}
