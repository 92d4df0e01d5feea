/** How figures and settings read, in the terminal and on the page alike. */
import { countOf } from "@turnlog/core";
import type { Standing } from "../statistics/standings.ts";
import type { RoundRobinReport } from "./run.ts";

function speciesCount(count: number): string {
  return countOf(count, "species", "species");
}

export function focusOf({ standings, focus }: RoundRobinReport): Standing | undefined {
  return standings.find(({ id }) => id === focus);
}

export function introductionOf(report: RoundRobinReport): string[] {
  const sample = describeSample(report);
  return [describeRun(report), ...(sample ? [sample] : [])];
}

function describeRun(report: RoundRobinReport): string {
  const { battles, level, policy, seed, standings } = report;
  const focus = focusOf(report);
  const field = focus
    ? `of ${focus.name} against ${speciesCount(standings.length - 1)}`
    : `among ${speciesCount(standings.length)}`;
  return `${countOf(battles, "battle")} ${field} at level ${level}, ${policy} moves, seed "${seed}".`;
}

/** Nothing when every pair fought. */
function describeSample({ pairs, possiblePairs }: RoundRobinReport): string | undefined {
  return pairs < possiblePairs
    ? `They cover a fair sample of ${countOf(pairs, "pair")}, out of ${countOf(possiblePairs, "pair")}.`
    : undefined;
}
