import { type Battle, isChoosing } from "@turnlog/battle";
import type { Adventure, Campaign } from "@turnlog/campaign";

export type Exhibition =
  | { readonly phase: "exhibition-requested" }
  /** A match between two people has no bot. Whoever plays on from a fork of one meets the usual bot. */
  | { readonly phase: "exhibition-arranged"; readonly bot: string | null }
  /** It stays in this phase once the battle is over. */
  | { readonly phase: "exhibition"; readonly bot: string | null; readonly battle: Battle };

export type State = Adventure | Exhibition;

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

export function isExhibition(state: State): state is Exhibition {
  return "bot" in state || state.phase === "exhibition-requested";
}

/** The opponent chooses after the player, so that a saved game never holds a choice that could be looked up. */
export function isHostDue(state: State): boolean {
  const battle = battleIn(state);
  return battle
    ? !isChoosing(battle.player) && isChoosing(battle.opponent)
    : state.phase === "exhibition-requested";
}
