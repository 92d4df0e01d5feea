/** Battles in which two sides choose at once, and each knows only a part of the other. */

import type { Random } from "../values/random.ts";
import type { GameEvent, Side } from "../values/schema.ts";

/** A choice for each side that has one to make. */
export type Chosen = Readonly<Partial<Record<Side, string | undefined>>>;

/** What one seat knows, as plain data. */
export interface SeatKnowledge {
  readonly seat: Side;
  readonly choices: readonly string[];
}

/** Something that happened in a round, and that the dice may have had a hand in. */
export interface Incident {
  /** In words that follow "because". Two incidents are the same if these are. */
  readonly did: string;
  /** For a round in which it could have happened, and did not. */
  readonly didNot?: string | undefined;
  /** Of two that go together, the lower is the cause. */
  readonly rank: number;
}

export interface Resolution<Position> {
  readonly battle: Position;
  readonly events: readonly GameEvent[];
}

/** The rules of battle for one content. A position is plain JSON, and never changes. */
export interface BattleRules<Position = unknown, View extends SeatKnowledge = SeatKnowledge> {
  /** Empty for a side that has nothing to decide, and for both once the battle is over. */
  choices(position: Position, seat: Side): readonly string[];
  /** The choices must be legal. */
  resolve(position: Position, chosen: Chosen, random: Random): Resolution<Position>;
  /** A seat chooses several times in one round, and has yet to make some of those choices. */
  isHalfChosen(position: Position): boolean;
  /** Null for a draw, and nothing while the battle goes on. */
  winner(position: Position): Side | null | undefined;
  view(position: Position, seat: Side): View;
  /** A position that the view could be of, with what it hides drawn at random. */
  sample(view: View, random: Random): Position;

  /** How likely a good player is to make each of `choices`, in their order. Only for a battle that goes on. */
  policy(position: Position, seat: Side): readonly number[];
  /** What a player who only ever attacks would choose. Nothing if the seat has nothing to decide. */
  hardestHit(position: Position, seat: Side): string | undefined;
  /** From what the view has shown: the chance that the other side is such a player. */
  plainness(view: View): number;
  /** The player's chance to win a battle that goes on, judged without playing it out. */
  winChance(position: Position): number;
  /** How far the player is ahead, from -1 to 1. It tells a narrow win or defeat from a rout. */
  lead(position: Position): number;

  /** What players call one of a seat's legal choices. */
  label(position: Position, seat: Side, choice: string): string;
  /** Those of a round's events, in words for this seat. */
  incidents(position: Position, events: readonly GameEvent[], seat: Side): readonly Incident[];
  /** For a battle that is not simply played to win: why it gets no analysis. */
  whyUnjudged?(position: Position): string | undefined;
}

export interface Battles<Content, State, Position = unknown> {
  rulesOf(content: Content): BattleRules<Position>;
  /** The battle that is under way or has just ended. */
  positionIn(state: State): Position | undefined;
}
