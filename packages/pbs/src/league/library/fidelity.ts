/** How faithfully each move, ability and item came over. */
import type { Entry } from "@turnlog/core";
import type { Origin } from "../../read/notes.ts";

export const GRADES = ["exact", "approximate", "missing"] as const;
export type Grade = (typeof GRADES)[number];

export interface Fidelity {
  readonly grade: Grade;
  /** How it falls short, as a sentence. */
  readonly how?: string;
}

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

export function graded<Data extends Entry & { readonly effect_missing?: boolean }>(
  data: Data,
  fidelity: Fidelity,
  origin: Origin,
): Graded<Data> {
  const { id, name } = data;
  const mark = fidelity.grade === "missing" && { effect_missing: true };
  return { id, name, ...fidelity, origin, data: { ...data, ...mark } };
}
