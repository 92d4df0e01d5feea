/** The types that `turnlog/league` takes from the game. Neither this nor what it imports may import a package. */
import type { StatName } from "./views/seat-view.ts";

export type * from "./views/seat-event.ts";
export type * from "./views/seat-view.ts";

/** A creature as its trainer made it. Names of species, moves and so on are ids, such as `vine-whip`. */
export interface Build {
  readonly name: string;
  readonly species: string;
  readonly level: number;
  readonly gender: "male" | "female" | null;
  readonly nature: string;
  readonly ivs: Readonly<Record<StatName, number>>;
  readonly evs: Readonly<Record<StatName, number>>;
  readonly friendship: number;
  readonly ability: string | null;
  readonly item: string | null;
  readonly moves: readonly string[];
  /** By default, its species' first type. */
  readonly teraType?: string;
}
