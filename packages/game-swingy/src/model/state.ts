import { type Cell, type Side, toId } from "@turnlog/core";
import type { Artifact, DataOf, Enemy, Stats } from "./events.ts";
import type { Grid } from "./grid.ts";

export const ROSTER_LIMIT = 100;

export interface Hero {
  readonly name: string;
  readonly class: string;
  readonly level: number;
  /** Counted from the start of this level. */
  readonly experience: number;
  /** Without artifacts. */
  readonly stats: Stats;
  readonly artifacts: Readonly<Partial<Record<Artifact["kind"], Artifact>>>;
}

/** A hero on a map. */
export interface Journey {
  readonly hero: Hero;
  readonly grid: Grid;
  readonly position: Cell;
  /** The last cells stood on before `position`, oldest first. */
  readonly trail: readonly Cell[];
  readonly tally: DataOf<"MapWon">;
}

export interface Roster {
  /** A hero who is on a map stands here as they set out. The journey has them as they are now. */
  readonly heroes: readonly Hero[];
  readonly mapsEntered: number;
}

export type State = { readonly roster: Roster } & (
  | { readonly phase: "at-roster" }
  | { readonly phase: "naming-hero" }
  | { readonly phase: "choosing-class"; readonly name: string }
  | { readonly phase: "exploring"; readonly journey: Journey }
  | { readonly phase: "facing-enemy"; readonly journey: Journey; readonly enemy: Enemy }
  /** Lasts only for part of a commit, since a fight asks no questions. */
  | {
      readonly phase: "fighting";
      readonly journey: Journey;
      readonly enemy: Enemy;
      readonly winner: Side | null;
    }
  | { readonly phase: "offered-artifact"; readonly journey: Journey; readonly artifact: Artifact }
);

export type In<Phase extends State["phase"]> = Extract<State, { phase: Phase }>;

export const initial: State = { phase: "at-roster", roster: { heroes: [], mapsEntered: 0 } };

export function journeyOf(state: State): Journey | undefined {
  return "journey" in state ? state.journey : undefined;
}

/** Names are compared as answers are, so that no two heroes can be mistaken for each other at a prompt. */
export function heroNamed({ heroes }: Roster, name: string): Hero | undefined {
  const wanted = toId(name);
  return heroes.find((hero) => toId(hero.name) === wanted);
}
