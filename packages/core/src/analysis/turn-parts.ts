/** A turn's change in the win chance, split into its causes and put into words, for every view. */

import { percent, points } from "../text/text.ts";
import type { TurnAnalysis } from "./analysis.ts";

export const PARTS = ["choice", "opponent", "dice"] as const;
export type Part = (typeof PARTS)[number];

/** What the side's own choice, the opponent's and the dice each did to the win chance. They add up to its change. */
export type TurnParts = Readonly<Record<Part, number>>;

/** A smaller change needs no explaining. */
const NOTICEABLE = 0.045;

export function chanceAfter({ winChance, chosen, parts, luck }: TurnAnalysis): number {
  const beforeLuck = parts ? winChance + parts.choice + parts.opponent : chosen.chance;
  return Math.min(1, Math.max(0, beforeLuck + luck));
}

export function totalParts(turns: readonly TurnAnalysis[]): TurnParts {
  const total = (part: Part): number => turns.reduce((sum, { parts }) => sum + (parts?.[part] ?? 0), 0);
  return { choice: total("choice"), opponent: total("opponent"), dice: total("dice") };
}

/** In whole points, rounded so that they still add up to the change between the rounded chances. */
export function partsText(start: number, { choice, opponent, dice }: TurnParts): Record<Part, string> {
  const shown = (chance: number): number => Number.parseInt(percent(chance, 0), 10);
  const gap = (from: number, to: number): string => points((shown(to) - shown(from)) / 100, 0);
  const [chosen, answered] = [start + choice, start + choice + opponent];
  return {
    choice: gap(start, chosen),
    opponent: gap(chosen, answered),
    dice: gap(answered, answered + dice),
  };
}

/** The part that did most to raise the chance, or with a `direction` of -1 to lower it. */
export function largestPart({ parts }: TurnAnalysis, direction: number): Part {
  const size = (part: Part): number => direction * (parts?.[part] ?? 0);
  return PARTS.reduce((most, part) => (size(part) > size(most) ? part : most));
}

export function causeOfPart({ chosen, best, mark, causes, luck }: TurnAnalysis, part: Part): string {
  switch (part) {
    case "choice":
      return `you chose "${chosen.name}"${mark ? ` over "${best.name}"` : ""}`;
    case "opponent":
      return causes?.opponent ? `the opponent chose "${causes.opponent}"` : "the opponent had no choice";
    case "dice":
      return causes?.dice ?? `the rolls were ${luck > 0 ? "kind" : "unkind"}`;
  }
}

/** `Turn 9, from 59% to 19%: you chose "Tackle" (-8); the opponent's Ember was a critical hit (-30).` */
export function describeChange(turn: TurnAnalysis, parts: TurnParts): string {
  const sizes = partsText(turn.winChance, parts);
  const causes = PARTS.filter((part) => Math.abs(parts[part]) >= NOTICEABLE).map(
    (part) => `${causeOfPart(turn, part)} (${sizes[part]})`,
  );
  const change = `Turn ${turn.turn}, from ${percent(turn.winChance, 0)} to ${percent(chanceAfter(turn), 0)}`;
  return causes.length > 0 ? `${change}: ${causes.join("; ")}.` : `${change}.`;
}
