/** Battles in which two sides choose at once, and each knows only a part of the other. */
import type { GameEvent } from "./game.ts";
import type { Random } from "./random.ts";
import type { Side } from "./schema.ts";

/** A choice for each side that has one to make. */
export type Chosen = Readonly<Partial<Record<Side, string | undefined>>>;

/** What one seat knows, as plain data. */
export interface SeatKnowledge {
  readonly seat: Side;
  readonly choices: readonly string[];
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
  /** Null for a draw, and nothing while the battle goes on. */
  winner(position: Position): Side | null | undefined;
  view(position: Position, seat: Side): View;
  /** A position that the view could be of, with what it hides drawn at random. */
  sample(view: View, random: Random): Position;

  /** A choice made at a glance, for playing a position out. Nothing if the seat has none to make. */
  hunch(position: Position, seat: Side, random: Random): string | undefined;
  /** The player's chance to win at a glance, from 0 to 1. */
  outlook(position: Position): number;
  /** How far the player is ahead, from -1 to 1. It tells a narrow win or defeat from a rout. */
  lead(position: Position): number;
  /** Positions that the same choices lead to are told apart only if this differs, as when somebody has fallen. */
  situation(position: Position): number;

  /** What players call one of a seat's legal choices. */
  label(position: Position, seat: Side, choice: string): string;
}

export interface Battles<Content, State, Position = unknown, Event = GameEvent> {
  rulesOf(content: Content): BattleRules<Position>;
  /** The battle that is under way or has just ended. */
  positionIn(state: State): Position | undefined;
  /** The choice of that seat which `event` records, if it records one. */
  choiceIn(event: Event, seat: Side): string | undefined;
}
