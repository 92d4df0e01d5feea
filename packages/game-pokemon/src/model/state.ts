import type { Battle } from "./battle.ts";
import type { DataOf } from "./events.ts";

export type Creature = DataOf<"StarterChosen">;
export type Trial = DataOf<"TrialStarted">;
export type OfferedFight = DataOf<"ChallengeOffered">;

export interface Campaign {
  readonly trainer: string;
  readonly creature: Creature;
  /** Moves that did not fit, each waiting for the player to make room or pass. */
  readonly offered: readonly string[];
  readonly beaten: readonly string[];
  readonly trial: Trial | null;
}

export type State =
  | { readonly phase: "naming-trainer"; readonly trial: Trial | null }
  | { readonly phase: "choosing-starter"; readonly trainer: string; readonly trial: Trial | null }
  | { readonly phase: "naming-creature"; readonly campaign: Campaign }
  | { readonly phase: "between-battles"; readonly campaign: Campaign }
  | { readonly phase: "challenged"; readonly campaign: Campaign; readonly challenge: OfferedFight }
  | {
      readonly phase: "battling";
      readonly campaign: Campaign;
      readonly leader: string | null;
      readonly battle: Battle;
    }
  | { readonly phase: "duel-arranged"; readonly rated: boolean }
  | { readonly phase: "duelling"; readonly rated: boolean; readonly battle: Battle };

export type In<Phase extends State["phase"]> = Extract<State, { phase: Phase }>;

export const initial: State = { phase: "naming-trainer", trial: null };

export function campaignOf(state: State): Campaign | undefined {
  return "campaign" in state ? state.campaign : undefined;
}

export function battleOf(state: State): Battle | undefined {
  return "battle" in state ? state.battle : undefined;
}

export function trialOf(state: State): Trial | null {
  return "trial" in state ? state.trial : (campaignOf(state)?.trial ?? null);
}
