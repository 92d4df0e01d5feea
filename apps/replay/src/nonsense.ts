import { messageOf, TurnlogError } from "@turnlog/core";

/**
 * Runs work that asks a game about a folded state. Only `verify` checks that events make sense together,
 * so elsewhere a game can meet a state that no play leads to, and fail in any way.
 */
export function makingSenseOf<T>(revision: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new TurnlogError(`The log makes no sense at revision ${revision}: ${messageOf(error)}`, {
      nextStep: "It was probably edited. `turnlog replay verify SOURCE` shows where it leaves the rules.",
      cause: error,
    });
  }
}
