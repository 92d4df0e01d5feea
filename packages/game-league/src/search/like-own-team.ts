/**
 * A player's team, guessed to be as well prepared as the seat's own. People meet their like: two random teams, two pasted
 * ones, or a party and a leader. Taking everybody for fully trained makes a bot shrink from fights that it would win.
 */

import {
  type Build,
  type CreatureView,
  freshBuild,
  type Guesser,
  type MoveRule,
  NEUTRAL_NATURE,
  type Recruiter,
  type Rulebook,
  recruiterFor,
  type SeatView,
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
import { couldHaveBeenPassedOver } from "./passed-over.ts";

/** A creature's moves were chosen if its best attack is worth this share of the best that it could have. */
const NEAR_BEST = 0.8;
const BEST_IVS = perStat(MAX_INDIVIDUAL_VALUE);
/** A creature's stats in all, as a multiple of what the best IVs would give it with no training. */
const BRED = 0.99;
const TRAINED = 1.05;
/** In percent: how often each attack that a creature has shown is taken to be the best that it had for that target. */
const SHOWS_ITS_BEST = 85;

interface Preparation {
  readonly isBred: boolean;
  readonly isTrained: boolean;
  /** One of those that teams are dealt, or that a form needs. */
  readonly holdsChosenItem: boolean;
  readonly hasChosenMoves: boolean;
  readonly isGrown: boolean;
}

export function likeOwnTeam(view: SeatView, level: number, rules: Rulebook, random: Random): Guesser {
  const own = view.sides[view.seat].team;
  const guess = (species: Species, recruiter: Recruiter, at: number, shown?: CreatureView): Build => {
    const seen = shown?.moves.map(({ id }) => id) ?? [];
    const mate = random.pick(own);
    const model = preparationOf(mate, rules);
    const fresh = freshBuild(species, at, rules.content, random);
    const isPlain = !model.isTrained && !model.holdsChosenItem && !model.hasChosenMoves;
    const picked = isPlain ? fresh : recruiter.build(species, random, seen);
    const bred = { ...fresh, nature: NEUTRAL_NATURE, ivs: BEST_IVS };
    const { nature, ivs, evs } = model.isTrained ? picked : model.isBred ? bred : fresh;
    const others = model.hasChosenMoves ? picked.moves : [];
    const isTelling = shown !== undefined && random.chance(SHOWS_ITS_BEST, 100);
    const fits = isTelling ? couldHaveBeenPassedOver(shown, view, rules) : () => true;
    const moves = fillMoves(seen, others, recruiter.movesOf(species), fits, rules, random);
    return {
      ...picked,
      nature,
      ivs,
      evs,
      moves,
      item: model.holdsChosenItem ? picked.item : (mate.item ?? mate.usedItem),
    };
  };
  const recruiter = recruiterFor(rules, level);
  return {
    complete: (seen) =>
      guess(rules.species(seen.species).data, recruiterFor(rules, seen.level), seen.level, seen),
    invent(team) {
      const isGrown = own.every((each) => preparationOf(each, rules).isGrown);
      const species = isGrown
        ? recruiter.teammateFor(team, random)
        : random.pick(teamSpeciesOf(rules.content));
      return guess(species, recruiter, level);
    },
  };
}

const preparations = new WeakMap<CreatureView, Preparation>();

function preparationOf(creature: CreatureView, rules: Rulebook): Preparation {
  const known = preparations.get(creature);
  if (known) return known;
  const { level, moves, stats, item, usedItem } = creature;
  const { data: species, boundItems } = rules.species(creature.species);
  const held = item ?? usedItem;
  const open = recruiterFor(rules, level)
    .movesOf(species)
    .map(({ id }) => id);
  const untrained = statsAt(level, species, BEST_IVS, NO_EFFORT);
  const total = (each: Stats): number => STATS.reduce((sum, stat) => sum + each[stat], 0);
  const fitness = stats ? total(stats) / total(untrained) : 1;
  const preparation = {
    isBred: fitness >= BRED,
    isTrained: fitness >= TRAINED,
    holdsChosenItem:
      held !== null && (rules.item(held).data.suits !== undefined || boundItems.includes(held)),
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
  open: readonly MoveRule[],
  fits: (move: string) => boolean,
  rules: Rulebook,
  random: Random,
): string[] {
  const moves = new Set([...seen, ...likely.filter(fits)]);
  for (let tries = 3 * MOVE_SLOTS; tries > 0 && moves.size < MOVE_SLOTS && open.length > 0; tries--) {
    const { id } = random.pick(open);
    if (fits(id)) moves.add(id);
  }
  return moves.size > 0 ? [...moves] : [rules.fallback.id];
}
