import type { Battle } from "./battle/state.ts";

export type State =
  | { readonly phase: "title" }
  | { readonly phase: "exhibition-requested" }
  | { readonly phase: "exhibition-arranged"; readonly bot: string }
  /** It stays in this phase once the battle is over. */
  | { readonly phase: "exhibition"; readonly bot: string; readonly battle: Battle };

export const initial: State = { phase: "title" };

export function battleIn(state: State): Battle | undefined {
  return state.phase === "exhibition" ? state.battle : undefined;
}
