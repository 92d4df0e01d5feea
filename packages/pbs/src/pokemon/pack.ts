/**
 * The part of the Pokémon pack format that an import writes. Only the list of games may import a game, so
 * the shapes and ranges are restated here, and a test holds them to the game's schema.
 */
import type { Stat } from "@turnlog/formulas";
import type { Range } from "../read/section.ts";

export const RANGES = {
  level: { least: 1, most: 100 },
  stat: { least: 1, most: 9999 },
  power: { least: 1, most: 9999 },
  accuracy: { least: 1, most: 100 },
  priority: { least: -99, most: 99 },
  experience: { least: 0, most: 9999 },
  effort: { least: 0, most: 255 },
} as const satisfies Record<string, Range>;

export const ID_LIMIT = 64;
export const STARTING_LEVEL = 5;
/** Stronger moves mostly have a drawback, which an import can lose. */
export const FAIR_POWER = 80;

export type Category = "physical" | "special";

export interface ElementType {
  readonly id: string;
  readonly name: string;
  readonly category: Category;
  /** The attacker's view: the multiplier against each defending type, where it is not 1. */
  readonly against: ReadonlyMap<string, number>;
}

export interface Move {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly category: Category;
  readonly power: number;
  readonly accuracy: number;
  readonly priority: number;
}

export interface Lesson<Taught = Move> {
  readonly level: number;
  readonly move: Taught;
}

export interface Evolution {
  readonly level: number;
  readonly into: string;
}

/** What a species has in a pack of either game. */
export interface SpeciesBasics {
  readonly id: string;
  readonly name: string;
  readonly description: string | undefined;
  readonly types: readonly string[];
  readonly baseStats: ReadonlyMap<Stat, number>;
  readonly baseExp: number;
  readonly growthRate: string;
  readonly effortPoints: ReadonlyMap<Stat, number>;
}

export interface Species extends SpeciesBasics {
  /** In the order in which they are learned. */
  readonly lessons: readonly Lesson[];
  readonly evolves: Evolution | undefined;
  /** Whether another species evolves into it in the source, by any method. */
  readonly evolved: boolean;
}

/** What a game needs and PBS files do not say. */
export interface Cast {
  readonly startingLevel: number;
  readonly starters: readonly Species[];
  readonly leader: { readonly species: Species; readonly level: number };
  /** Whether every starter begins with a move that can hurt the leader. */
  readonly winnable: boolean;
}

export interface Pack {
  readonly types: readonly ElementType[];
  readonly moves: readonly Move[];
  readonly species: readonly Species[];
  readonly cast: Cast;
}
