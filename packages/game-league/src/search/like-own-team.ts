/**
 * A player's team, guessed to be as well prepared as the seat's own. People meet their like: two random teams, two pasted
 * ones, or a party and a leader. Taking everybody for fully trained makes a bot shrink from fights that it would win.
 */

import {
  type Build,
  type CreatureView,
  freshBuild,
  type Guesser,
  NEUTRAL_NATURE,
  type Recruiter,
  type Rulebook,
  recruiterFor,
  worthOf,
} from "@turnlog/battle";
import { type Species, teamSpeciesOf } from "@turnlog/battle-content";
import type { Random } from "@turnlog/core";
import {
  MAX_INDIVIDUAL_VALUE,
  MOVE_SLOTS,
  NO_EFFORT,
  perStat,
  STATS,
  type Stats,
  statsAt,
} from "@turnlog/formulas";

/** A creature's moves were chosen if its best attack is worth this share of the best that it could have. */
const NEAR_BEST = 0.8;
const BEST_IVS = perStat(MAX_INDIVIDUAL_VALUE);
/** A creature's stats in all, as a multiple of what the best IVs would give it with no training. */
const BRED = 0.99;
const TRAINED = 1.05;
/** In percent: how often the best attack that a creature has shown is taken to be the best that it has. */
const SHOWS_ITS_BEST = 75;

interface Preparation {
  readonly isBred: boolean;
  readonly isTrained: boolean;
  readonly holdsItem: boolean;
  readonly hasChosenMoves: boolean;
  readonly isGrown: boolean;
}

export function likeOwnTeam(
  own: readonly CreatureView[],
  level: number,
  rules: Rulebook,
  random: Random,
): Guesser {
  const guess = (species: Species, recruiter: Recruiter, at: number, seen: readonly string[]): Build => {
    const model = preparationOf(random.pick(own), rules);
    const fresh = freshBuild(species, at, rules.content, random);
    const isPlain = !model.isTrained && !model.holdsItem && !model.hasChosenMoves;
    const picked = isPlain ? fresh : recruiter.build(species, random, seen);
    const bred = { ...fresh, nature: NEUTRAL_NATURE, ivs: BEST_IVS };
    const { nature, ivs, evs } = model.isTrained ? picked : model.isBred ? bred : fresh;
    const others = model.hasChosenMoves ? picked.moves : [];
    const moves = fillMoves(seen, others, species, at, rules, random);
    return { ...picked, nature, ivs, evs, moves, item: model.holdsItem ? picked.item : null };
  };
  const recruiter = recruiterFor(rules, level);
  return {
    complete: ({ species, level: at, moves }) =>
      guess(
        rules.species(species).data,
        recruiterFor(rules, at),
        at,
        moves.map(({ id }) => id),
      ),
    invent(team) {
      const isGrown = own.every((each) => preparationOf(each, rules).isGrown);
      const species = isGrown
        ? recruiter.teammateFor(team, random)
        : random.pick(teamSpeciesOf(rules.content));
      return guess(species, recruiter, level, []);
    },
  };
}

const preparations = new WeakMap<CreatureView, Preparation>();

function preparationOf(creature: CreatureView, rules: Rulebook): Preparation {
  const known = preparations.get(creature);
  if (known) return known;
  const { level, moves, stats, item, usedItem } = creature;
  const species = rules.species(creature.species).data;
  const open = recruiterFor(rules, level)
    .movesOf(species)
    .map(({ id }) => id);
  const untrained = statsAt(level, species, BEST_IVS, NO_EFFORT);
  const total = (each: Stats): number => STATS.reduce((sum, stat) => sum + each[stat], 0);
  const fitness = stats ? total(stats) / total(untrained) : 1;
  const preparation = {
    isBred: fitness >= BRED,
    isTrained: fitness >= TRAINED,
    holdsItem: (item ?? usedItem) !== null,
    hasChosenMoves:
      bestAttack(
        moves.map(({ id }) => id),
        species,
        rules,
      ) >=
      NEAR_BEST * bestAttack(open, species, rules),
    isGrown: recruiterFor(rules, level).species.includes(species),
  };
  preparations.set(creature, preparation);
  return preparation;
}

function bestAttack(moves: readonly string[], species: Species, rules: Rulebook): number {
  let best = 0;
  for (const move of moves.map(rules.move))
    if (move.category !== "status") best = Math.max(best, worthOf(move, species));
  return best;
}

/** Those that were seen, then those that are likely, and then any that it could have. */
function fillMoves(
  seen: readonly string[],
  likely: readonly string[],
  species: Species,
  level: number,
  rules: Rulebook,
  random: Random,
): string[] {
  const shown = bestAttack(seen, species, rules);
  const most = shown > 0 && random.chance(SHOWS_ITS_BEST, 100) ? shown : Number.POSITIVE_INFINITY;
  const fits = (id: string): boolean => bestAttack([id], species, rules) <= most;
  const moves = new Set([...seen, ...likely.filter(fits)]);
  const open = recruiterFor(rules, level).movesOf(species);
  for (let tries = 3 * MOVE_SLOTS; tries > 0 && moves.size < MOVE_SLOTS && open.length > 0; tries--) {
    const { id } = random.pick(open);
    if (fits(id)) moves.add(id);
  }
  return moves.size > 0 ? [...moves] : [rules.fallback.id];
}
