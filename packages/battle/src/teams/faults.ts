/** What is wrong with a team, apart from any text that it was read from. */
import type { TeamProblem } from "@turnlog/core";
import type { PastedCreature } from "./paste.ts";
import type { Field } from "./paste-lines.ts";

export interface Fault {
  /** The index of the creature. Left out, it is the team as a whole. */
  readonly creature?: number;
  /** A field, or the slot of a move. Left out, it is the creature as a whole. */
  readonly part?: Field | number | undefined;
  readonly message: string;
}

export function atTheirLines(faults: readonly Fault[], creatures: readonly PastedCreature[]): TeamProblem[] {
  const problems = faults.map(({ creature = 0, part, message }) => {
    const written = creatures[creature]?.written;
    const own = typeof part === "number" ? written?.moves[part] : part && written?.fields[part];
    return { line: (own ?? written?.species)?.line ?? 1, message };
  });
  return problems.sort((a, b) => a.line - b.line);
}
