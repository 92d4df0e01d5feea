/** What every kind of run gives to be shown, whether in the terminal, as JSON or on a page. */
import { countOf, type JsonObject, percent } from "@turnlog/core";
import type { RunCost } from "../play/jobs.ts";
import type { Interval } from "../statistics/score.ts";

const MOST_FINDINGS = 12;
export const TOO_FEW = "these are too few battles to tell: raise --battles.";

export interface Presentation extends RunCost {
  /** The first line says what was played. */
  readonly introduction: readonly string[];
  readonly tables: readonly Table[];
  readonly findings: readonly Finding[];
  json(): JsonObject;
  /** One file with no script, which fetches nothing. The same run always gives the same bytes. */
  html(): string;
}

export interface Table {
  /** For a report whose headings would not tell its tables apart. */
  readonly title?: string;
  /** A rank, a name, and then the rest. */
  readonly headings: readonly string[];
  readonly rows: readonly { readonly badges: readonly string[]; readonly cells: string[] }[];
  /** What the headings cannot say. */
  readonly notes: readonly string[];
}

export interface Finding {
  readonly verdict: "strong" | "weak" | "drawish" | "missed" | "remark";
  readonly text: string;
}

export interface Outlier extends Finding {
  readonly distance: number;
}

/** The furthest out first, and only a count of those past the first few. */
export function furthestOut(outliers: readonly Outlier[]): Finding[] {
  const shown = outliers
    .toSorted((a, b) => b.distance - a.distance)
    .slice(0, MOST_FINDINGS)
    .map(({ verdict, text }) => ({ verdict, text }));
  const more = outliers.length - shown.length;
  if (more === 0) return shown;
  return [...shown, { verdict: "remark", text: `And ${countOf(more, "more outlier")}, none further out.` }];
}

export function bandOf([low, high]: Interval): string {
  return `${percent(low, 0)} to ${percent(high, 0)}`;
}

export function intervalText([low, high]: Interval): string {
  return `${percent(low).slice(0, -1)}-${percent(high)}`;
}
