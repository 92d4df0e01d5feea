import {
  type Battles,
  type GameCommand,
  type GameEvent,
  type Head,
  type Matches,
  type Plugin,
  type Side,
  type Teams,
  TurnlogError,
} from "@turnlog/core";

/** All that a site asks of a game. */
export interface MatchRules {
  readonly matches: Matches<unknown, unknown, GameCommand, GameEvent>;
  readonly teams: Teams<unknown, unknown, GameCommand>;
  readonly battles: Battles<unknown, unknown>;
}

export function rulesOf({ title, matches, teams, battles }: Plugin): MatchRules {
  if (matches && teams && battles) return { matches, teams, battles };
  throw new TurnlogError(`${title} has no matches between two people.`);
}

export function choicesAt({ game, state, pinned }: Head, seat: Side): readonly string[] {
  const { battles } = rulesOf(game);
  const position = battles.positionIn(state);
  return position === undefined ? [] : battles.rulesOf(pinned.content).choices(position, seat);
}

/** Null for a draw, and nothing while the battle goes on. */
export function winnerAt({ game, state, pinned }: Head): Side | null | undefined {
  const { battles } = rulesOf(game);
  const position = battles.positionIn(state);
  return position === undefined ? undefined : battles.rulesOf(pinned.content).winner(position);
}
