/** How faithfully each move, ability and item came over. */
import type { Entry } from "@turnlog/core";
import { cut, type Origin } from "../notes.ts";
import { DESCRIPTION_LIMIT } from "../pack.ts";

export const GRADES = ["exact", "approximate", "missing"] as const;
export type Grade = (typeof GRADES)[number];

export interface Fidelity {
  readonly grade: Grade;
  /** How it falls short, as a sentence. */
  readonly how?: string;
}

const CAVEAT = " (That effect is missing here.)";

export const EXACT: Fidelity = { grade: "exact" };

export function approximate(how: string): Fidelity {
  return { grade: "approximate", how };
}

export function missing(how: string): Fidelity {
  return { grade: "missing", how };
}

export interface Graded<Data extends Entry = Entry> extends Entry, Fidelity {
  readonly origin: Origin;
  readonly data: Data;
}

export function graded<Data extends Entry & { readonly description?: string }>(
  data: Data,
  fidelity: Fidelity,
  origin: Origin,
): Graded<Data> {
  const { id, name, description } = data;
  // Players read the game's own words, which must not promise what will not happen.
  const caveat = description &&
    fidelity.grade === "missing" && {
      description: cut(description, DESCRIPTION_LIMIT - CAVEAT.length) + CAVEAT,
    };
  return { id, name, ...fidelity, origin, data: { ...data, ...caveat } };
}
