import type { Battle } from "./battle.ts";
import type { DataOf } from "./events.ts";

/** HP and mana are full outside a fight, so only a battle keeps them. */
export interface Hero extends Readonly<DataOf<"HeroCreated">> {
  readonly level: number;
  /** All that the hero has ever gained. */
  readonly experience: number;
  readonly potions: readonly { readonly id: string; readonly count: number }[];
  readonly keys: readonly string[];
}

type Encounter = DataOf<"LocationReached">;

export type State =
  | { readonly phase: "naming-hero" }
  | { readonly phase: "choosing-class"; readonly name: string }
  /** Lasts only for part of a commit: on the way to a location, or through the castle's gate. */
  | { readonly phase: "travelling"; readonly hero: Hero }
  | { readonly phase: "at-location"; readonly hero: Hero; readonly encounter: Encounter }
  | { readonly phase: "shopping"; readonly hero: Hero; readonly encounter: Encounter }
  /** `location` is null in the castle. */
  | {
      readonly phase: "battling";
      readonly hero: Hero;
      readonly location: string | null;
      readonly battle: Battle;
    }
  | {
      readonly phase: "over";
      readonly hero: Hero;
      readonly location: string | null;
      readonly battle: Battle;
    };

export type In<Phase extends State["phase"]> = Extract<State, { phase: Phase }>;

export const initial: State = { phase: "naming-hero" };

export function carried({ potions }: Hero, potion: string): number {
  return potions.find(({ id }) => id === potion)?.count ?? 0;
}

export function heroOf(state: State): Hero | undefined {
  return "hero" in state ? state.hero : undefined;
}
