/** What translating a page needs to know, and what it finds out on the way. */
import type { GameMap } from "../maps/data-folder.ts";
import type { RankedTrainer } from "../trainers/trainers.ts";
import type { Block } from "./blocks.ts";
import type { Switches } from "./switches.ts";

/** Each gives the pack's id for a name in the game's scripts, if the pack has such an entry. */
export interface Lexicon {
  species(name: string): string | undefined;
  item(name: string): string | undefined;
  move(name: string): string | undefined;
  isPriced(item: string): boolean;
  /** All versions of a trainer. */
  trainers(type: string, name: string): readonly RankedTrainer[];
}

export interface EventContext {
  readonly lexicon: Lexicon;
  readonly switches: Switches;
  readonly commonEvents: readonly (readonly Block[])[];
}

/** A battle as an event starts it. */
export interface EventBattle {
  readonly trainers: readonly RankedTrainer[];
  readonly isDoubles: boolean;
  /** What the first says on being beaten, if the event and not the record says. */
  readonly after: string | undefined;
}

export interface PageContext extends EventContext {
  readonly map: GameMap;
  readonly event: number;
  /** A step `battle` names its bout by the index in here, until the trainer is put in a place. */
  readonly bouts: EventBattle[];
  /** Why the page is not whole. */
  readonly gaps: Set<string>;
  /** The Ruby that the page has run so far and that later lines go by. */
  readonly memory: {
    readonly creatures: Map<string, { readonly species: string; readonly level: number }>;
    /** The variables in which a battle has left its result. */
    readonly results: Set<number>;
    isDoubles: boolean;
    speaker: string | undefined;
  };
}
