import type { Standing } from "../statistics/standings.ts";

/** The charts name each species up to this many. */
const MOST_NAMED = 60;
const MOST_TIERS = 30;

/** One row of a chart: a species, or in a large pack a run of species that are neighbours by rating. */
export interface Tier {
  readonly label: string;
  readonly members: readonly Standing[];
}

export function isGrouped(standings: readonly Standing[]): boolean {
  return standings.length > MOST_NAMED;
}

export function tiersOf(standings: readonly Standing[]): Tier[] {
  if (!isGrouped(standings)) return standings.map((each) => ({ label: each.name, members: [each] }));
  const size = Math.ceil(standings.length / MOST_TIERS);
  return Array.from({ length: Math.ceil(standings.length / size) }, (_, index) => {
    const first = index * size;
    const members = standings.slice(first, first + size);
    const label = members.length > 1 ? `#${first + 1}–${first + members.length}` : `#${first + 1}`;
    return { label, members };
  });
}
