import type { Entry } from "../content/tables.ts";
import type { Dice } from "../values/random.ts";
import type { Side } from "../values/schema.ts";
import type { CampaignArena } from "./campaign-arena.ts";
import type { TeamArena } from "./team-arena.ts";

/** How bots measure the balance of a game's content: one against one, or in teams. */
export type Arena<Content, State, Command> = (RoundRobinArena<Content> | TeamArena<Content>) & {
  readonly campaign?: CampaignArena<Content, State, Command>;
};

export type ArenaPolicy = "random" | "greedy";

export interface Bout {
  readonly player: string;
  readonly opponent: string;
  readonly level: number;
  readonly policy: ArenaPolicy;
}

export interface BoutResult {
  readonly winner: Side | null;
  readonly turns: number;
}

export interface ArenaEntrant extends Entry {
  readonly badges: readonly string[];
  /** It can grow into another entrant, and so is meant to be weaker. */
  readonly canGrow: boolean;
}

/** Battles between fresh entrants, outside any save. */
export interface RoundRobinArena<Content> {
  readonly kind: "round-robin";
  /** The key in packs of the table that the entrants come from. */
  readonly table: string;
  entrants(content: Content): readonly ArenaEntrant[];
  /** Plays the bout with the dice of its number, so that the result depends on nothing else. */
  play(bout: Bout, content: Content, dice: Dice, number: number): BoutResult;
}
