import type { Battle } from "./battle/state.ts";

export type State =
  | { readonly phase: "title" }
  | { readonly phase: "exhibition-requested" }
  /** A match between two people has no bot. Whoever plays on from a fork of one meets the usual bot. */
  | { readonly phase: "exhibition-arranged"; readonly bot: string | null }
  /** It stays in this phase once the battle is over. */
  | { readonly phase: "exhibition"; readonly bot: string | null; readonly battle: Battle };

export const initial: State = { phase: "title" };

export function isMatch(state: State): boolean {
  return "bot" in state && state.bot === null;
}

export function battleIn(state: State): Battle | undefined {
  return state.phase === "exhibition" ? state.battle : undefined;
}
