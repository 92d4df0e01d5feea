/** Saves that start with `--challenge`. */
import {
  closest,
  type GameCommand,
  type Head,
  listWords,
  type Plugin,
  recordAt,
  TurnlogError,
  toId,
} from "@turnlog/core";

/** The command that takes them on, if any are asked for. */
export function challengeOpening(
  game: Plugin,
  typed: readonly string[] | undefined,
): GameCommand | undefined {
  if (typed === undefined) return undefined;
  if (game.challenges === undefined) {
    throw new TurnlogError(`${game.title} has no challenges.`, {
      nextStep: "Leave out --challenge, or name a game that has them. `play --help` lists them.",
    });
  }
  const known = game.challenges.offered.map(({ id }) => id);
  const unknown = typed.find((each) => !known.includes(toId(each)));
  if (unknown === undefined) return game.challenges.opening(typed.map(toId));
  const guess = closest(unknown, known);
  throw new TurnlogError(
    `${game.title} has no challenge "${unknown}".${guess ? ` Did you mean "${guess}"?` : ""}`,
    {
      nextStep: `Its challenges are ${listWords(known, "and")}.`,
    },
  );
}

/** A save may have others too, which its packs or its player added at the start. */
export function challengesLackedAt(head: Head, typed: readonly string[]): string[] {
  const taken = recordAt(head)?.challenges ?? [];
  return typed.map(toId).filter((id) => !taken.some((each) => each.id === id));
}
