import type { Refusal } from "../failures/refusal.ts";
import type { Side } from "../values/schema.ts";

/** How a game's battles are judged after the fact. */
export type Analysis<Content, State, Event> = (ExactAnalysis<Content, State> | EstimatedAnalysis) & {
  /** The choice of that seat which `event` records, if it records one. */
  choiceIn(event: Event, seat: Side): string | undefined;
};

/** Win chances that are worked out, for the player against an opponent who picks at random. */
interface ExactAnalysis<Content, State> {
  readonly kind: "exact";
  /** Solves the battle that has just started in `state`, or says why it cannot. */
  solve(state: State, content: Content): BattleSolution<State> | Refusal;
}

/** Win chances from playouts by the rules in the game's `battles`, for either side. */
interface EstimatedAnalysis {
  readonly kind: "estimated";
}

export interface MoveChance {
  readonly move: string;
  readonly name: string;
  /** The chance to win after choosing this move. */
  readonly chance: number;
}

export interface BattleSolution<State> {
  /** Each of the player's moves in a state of the solved battle. */
  chancesIn(state: State): readonly MoveChance[];
}
