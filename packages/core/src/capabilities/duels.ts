import type { Refusal } from "../failures/refusal.ts";

export interface Duellist<Content, State> {
  /** The name of the save. */
  readonly name: string;
  readonly state: State;
  readonly content: Content;
}

/** A fight between the creatures of two saves, as a log of its own. */
export interface Duels<Content, State, Command> {
  arrange(
    first: Duellist<Content, State>,
    second: Duellist<Content, State>,
  ): { readonly content: Content; readonly opening: Command } | Refusal;
}
