import { messageOf, TurnlogError } from "@turnlog/core";

/**
 * Runs work that asks a game about a folded state, and reports any failure as the log's fault. Only `verify` checks
 * that events make sense together, so elsewhere an edited log can lead a game to a state that it cannot handle.
 */
export function catchBadLog<T>(revision: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new TurnlogError(`The log makes no sense at revision ${revision}: ${messageOf(error)}`, {
      nextStep: "It was probably edited. `turnlog replay verify SOURCE` shows where it leaves the rules.",
      cause: error,
    });
  }
}
