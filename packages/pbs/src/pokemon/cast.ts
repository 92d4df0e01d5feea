/** Chooses the starters and the leader, which Essentials keeps in its maps and not in these files. */
import { entry } from "@turnlog/core";
import { movesAt } from "./lessons.ts";
import {
  type Cast,
  type ElementType,
  FAIR_POWER,
  type Species,
  type SpeciesBasics,
  STARTING_LEVEL,
} from "./pack.ts";

const STARTER_COUNT = 3;
const LEADER_LEVEL = 15;
/** Sums of base stats. The classic starters have about 310, and Brock's Onix 385. */
const STARTER_TOTALS = { least: 250, most: 400 };
const LEADER_TOTAL = 400;

type Wish<Each> = (species: Each) => boolean;

export function chooseCast(all: readonly Species[], types: readonly ElementType[]): Cast | undefined {
  const hopefuls = chooseStarters(
    all,
    (each) => movesAt(STARTING_LEVEL, each).length > 0,
    (each) => each.evolves !== undefined,
  );
  const hits = (starter: Species, target: Species): number => bestMultiplier(starter, target, types);
  const byTotal = all.toSorted(
    (a, b) => Math.abs(totalOf(a) - LEADER_TOTAL) - Math.abs(totalOf(b) - LEADER_TOTAL),
  );
  const [species] = narrow(byTotal, [
    (each) => hopefuls.some((starter) => hits(starter, each) > 0),
    (each) => hopefuls.every((starter) => hits(starter, each) > 0),
    (each) => movesAt(LEADER_LEVEL, each).length > 0,
    (each) => Math.abs(totalOf(each) - LEADER_TOTAL) <= LEADER_TOTAL / 2,
    (each) => hopefuls.every(({ id, evolves }) => each.id !== id && each.id !== evolves?.into),
    (each) => hopefuls.every((starter) => hits(starter, each) >= 1),
    (each) => movesAt(LEADER_LEVEL, each).every(({ power }) => power <= FAIR_POWER),
    (each) => movesAt(LEADER_LEVEL, each).length > 1,
  ]);
  if (species === undefined) return undefined;
  const able = hopefuls.filter((starter) => hits(starter, species) > 0);
  return {
    startingLevel: STARTING_LEVEL,
    starters: able.length > 0 ? able : hopefuls,
    leader: { species, level: LEADER_LEVEL },
    winnable: able.length > 0,
  };
}

/** Games list their starters first, so of equally good species the earliest is taken. */
export function chooseStarters<Each extends SpeciesBasics & Pick<Species, "evolved">>(
  all: readonly Each[],
  canAttack: Wish<Each>,
  canEvolve: Wish<Each>,
): Each[] {
  const fit = narrow(all, [canAttack, (each) => !each.evolved]);
  const chosen: Each[] = [];
  while (chosen.length < Math.min(STARTER_COUNT, fit.length)) {
    const best = narrow(fit, [
      (each) => !chosen.includes(each),
      (each) => totalOf(each) >= STARTER_TOTALS.least && totalOf(each) <= STARTER_TOTALS.most,
      canEvolve,
      (each) => chosen.every(({ types }) => types[0] !== each.types[0]),
    ]);
    chosen.push(...best.slice(0, 1));
  }
  return chosen;
}

/** Applies each wish in turn, passing over one that nobody left can meet. */
export function narrow<Each>(all: readonly Each[], wishes: readonly Wish<Each>[]): readonly Each[] {
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), all);
}

export function totalOf({ baseStats }: SpeciesBasics): number {
  return [...baseStats.values()].reduce((sum, stat) => sum + stat, 0);
}

function bestMultiplier(starter: Species, target: Species, types: readonly ElementType[]): number {
  const multipliers = movesAt(STARTING_LEVEL, starter).map(({ type }) => {
    const { against } = entry(types, type);
    return target.types.reduce((product, defending) => product * (against.get(defending) ?? 1), 1);
  });
  return Math.max(0, ...multipliers);
}
