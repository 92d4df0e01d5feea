/** The rules say no. Nothing is appended, and the same question is asked again. */
export interface Refusal {
  readonly refused: string;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "refused" in outcome;
}

/** For a command that the game has, but that does not answer the question being asked. */
export const NOT_NOW: Refusal = refuse("You cannot do that now.");
