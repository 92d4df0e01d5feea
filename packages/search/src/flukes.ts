import type { Incident } from "@turnlog/core";
import { meanOf } from "./estimate.ts";

/** An incident must explain this share of a round's luck to be called its cause. */
const LEAST_SHARE = 0.25;
/** Of causes that explain nearly as much as the best, the game's first is named: a critical hit, and not the faint. */
const NEARLY = 0.6;

/** One way in which a round could have gone with the same choices. */
export interface Retrial {
  readonly chance: number;
  readonly incidents: readonly Incident[];
}

/** In words, what the dice did or failed to do that best explains this much luck. */
export function flukeAmong(
  actual: readonly Incident[],
  retrials: readonly Retrial[],
  luck: number,
): string | null {
  const expected = meanOf(retrials.map(({ chance }) => chance));
  const has = (incidents: readonly Incident[], { did }: Incident): boolean =>
    incidents.some((each) => each.did === did);
  const possible = new Map(
    [...actual, ...retrials.flatMap((each) => each.incidents)].map((one) => [one.did, one]),
  );
  const causes = [...possible.values()].map((incident) => {
    const happened = has(actual, incident);
    const alike = retrials.filter(({ incidents }) => has(incidents, incident) === happened);
    // What no retrial repeated was rare enough to explain anything.
    const share = alike.length === 0 ? 1 : (meanOf(alike.map(({ chance }) => chance)) - expected) / luck;
    return {
      text: happened ? incident.did : incident.didNot,
      share: Math.min(1, share),
      rank: incident.rank,
    };
  });
  const told = causes.filter(({ text }) => text !== undefined);
  const least = Math.max(LEAST_SHARE, ...told.map(({ share }) => NEARLY * share));
  const [cause] = told
    .filter(({ share }) => share >= least)
    .sort((a, b) => a.rank - b.rank || b.share - a.share);
  return cause?.text ?? null;
}
