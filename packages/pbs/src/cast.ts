/** Chooses the starters and the leader, which Essentials keeps in its maps and not in these files. */
import { entry } from "@turnlog/core";
import { type Cast, type ElementType, MOVE_SLOTS, type Move, type Species, STARTING_LEVEL } from "./pack.ts";

const STARTER_COUNT = 3;
const LEADER_LEVEL = 15;
/** Sums of base stats. The classic starters have about 310, and Brock's Onix 385. */
const STARTER_TOTALS = { least: 250, most: 400 };
const LEADER_TOTAL = 400;
/** Stronger moves mostly have a drawback, which an import loses. */
const FAIR_POWER = 80;

type Wish = (species: Species) => boolean;

export function chooseCast(all: readonly Species[], types: readonly ElementType[]): Cast | undefined {
  const hopefuls = chooseStarters(all);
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
function chooseStarters(all: readonly Species[]): Species[] {
  const fit = narrow(all, [(each) => movesAt(STARTING_LEVEL, each).length > 0, (each) => !each.evolved]);
  const chosen: Species[] = [];
  while (chosen.length < Math.min(STARTER_COUNT, fit.length)) {
    const best = narrow(fit, [
      (each) => !chosen.includes(each),
      (each) => totalOf(each) >= STARTER_TOTALS.least && totalOf(each) <= STARTER_TOTALS.most,
      (each) => each.evolves !== undefined,
      (each) => chosen.every(({ types }) => types[0] !== each.types[0]),
    ]);
    chosen.push(...best.slice(0, 1));
  }
  return chosen;
}

/** Applies each wish in turn, passing over one that nobody left can meet. */
function narrow(all: readonly Species[], wishes: readonly Wish[]): readonly Species[] {
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), all);
}

function totalOf({ baseStats }: Species): number {
  return [...baseStats.values()].reduce((sum, stat) => sum + stat, 0);
}

function movesAt(level: number, { lessons }: Species): Move[] {
  const learned = lessons.filter((lesson) => lesson.level <= level).map(({ move }) => move);
  return [...new Set(learned)].slice(-MOVE_SLOTS);
}

function bestMultiplier(starter: Species, target: Species, types: readonly ElementType[]): number {
  const multipliers = movesAt(STARTING_LEVEL, starter).map(({ type }) => {
    const { against } = entry(types, type);
    return target.types.reduce((product, defending) => product * (against.get(defending) ?? 1), 1);
  });
  return Math.max(0, ...multipliers);
}
