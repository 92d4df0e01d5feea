import type { Side } from "../values/schema.ts";

export type Contestant =
  /** `seat` is its side in a duel, and `null` for the trainer of the save that holds the battle. */
  | { readonly kind: "trainer"; readonly name: string; readonly seat: Side | null }
  /** An opponent from the content. `kind` is the game's word for its sort, and `id` tells apart those of one kind. */
  | { readonly kind: string; readonly name: string; readonly id: string };

export interface RatedResult {
  readonly player: Contestant;
  readonly opponent: Contestant;
  readonly winner: Side | null;
}

/** Each game that has them has a ladder of its own. */
export interface Ratings<Content, State, Event> {
  /** No battle of an imported or forked save counts, not even a later one. */
  readonly ignoresCopies?: true;
  /** The result that `event` settles, given the state before it. */
  resultOf(state: State, event: Event, content: Content): RatedResult | undefined;
}
