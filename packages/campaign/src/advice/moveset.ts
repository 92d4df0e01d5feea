/** Which four moves to keep, by rule of thumb. Players are offered the same advice. */

import { type Build, type MoveRule, worthOf } from "@turnlog/battle";
import type { Species } from "@turnlog/battle-content";
import { MOVE_SLOTS } from "@turnlog/formulas";
import type { CampaignRules } from "../content/content.ts";
import type { Campaign, Swap } from "../world/campaign.ts";

/** What the best attack counts for, then the best of another type, and so on. */
const SHARES = [1, 0.55, 0.35, 0.2];
const SAME_TYPE_AGAIN = 0.06;
/** Status moves, as shares of a plain attack of power 80. Each further one counts for less. */
const TACTICS = { strong: 0.6, fair: 0.3, weak: 0.06, again: 0.4 };
const PLAIN_ATTACK = 80 * 100;
const NEEDED_TO_EVOLVE = 10;
/** What an attack counts for if it works only now and then, or costs its user's life. */
const UNRELIABLE = 0.3;

function attackWorth(move: MoveRule, species: Species): number {
  return worthOf(move, species) * (move.isUnreliable ? UNRELIABLE : 1);
}

/** By what it does: keeps the foe from moving, raises the user's stats, heals, or gives the foe some other condition. */
function tacticWorth({ data: { effects = [] }, inflicts, accuracy }: MoveRule, rules: CampaignRules): number {
  const stops = (id: string): boolean | undefined => {
    const { kind, hooks } = rules.condition(id).data;
    return kind === "status" && hooks?.some(({ when, block }) => when === "before-move" && block);
  };
  const raised = effects
    .flatMap(({ user }) => Object.values(user?.stages ?? {}))
    .reduce((sum, by) => sum + by, 0);
  const isFair = raised > 0 || effects.some(({ inflict, user }) => (inflict ?? user?.heal) !== undefined);
  const worth = raised > 1 || inflicts.some(stops) ? TACTICS.strong : isFair ? TACTICS.fair : TACTICS.weak;
  return (worth * accuracy) / 100;
}

function movesetWorth(ids: readonly string[], species: Species, rules: CampaignRules): number {
  const moves = ids.map(rules.move);
  const unit = PLAIN_ATTACK * Math.max(species.base_stats.attack, species.base_stats.special_attack);
  const attacks = moves
    .filter(({ category }) => category !== "status")
    .map((move) => ({ type: move.type, worth: attackWorth(move, species) / unit }))
    .sort((a, b) => b.worth - a.worth);
  const types = [...new Set(attacks.map(({ type }) => type))];
  const offense = attacks.map(({ type, worth }, rank) => {
    const isBestOfType = attacks.findIndex((each) => each.type === type) === rank;
    return worth * (isBestOfType ? (SHARES[types.indexOf(type)] ?? 0) : SAME_TYPE_AGAIN);
  });
  const tactics = moves
    .filter(({ category, effects }) => category === "status" && effects.length > 0)
    .map((move) => tacticWorth(move, rules))
    .sort((a, b) => b - a)
    .map((worth, rank) => worth * TACTICS.again ** rank);
  const evolves = species.evolves?.some(({ knows }) => knows !== undefined && ids.includes(knows));
  return [...offense, ...tactics].reduce((sum, each) => sum + each, evolves ? NEEDED_TO_EVOLVE : 0);
}

/** A change smaller than this is not worth making, and two such could undo each other for ever. */
const LEAST_GAIN = 0.001;

/** The move that is best forgotten for a new one, or nothing if the four that it knows are better. */
export function moveToForget(
  { species, moves }: Build,
  move: string,
  rules: CampaignRules,
): string | undefined {
  const { data } = rules.species(species);
  const kept = movesetWorth(moves, data, rules) + LEAST_GAIN;
  const [best] = moves
    .map((old, slot) => ({ old, worth: movesetWorth(moves.with(slot, move), data, rules) }))
    .sort((a, b) => b.worth - a.worth);
  return best && best.worth > kept ? best.old : undefined;
}

/** What is best done about all the moves on offer. A move that a later one would push out is never learned. */
export function advisedSwaps({ creatures, offers }: Campaign, rules: CampaignRules): Swap[] {
  return creatures.flatMap(({ number: creature, build }) => {
    const best = offers
      .filter((offer) => offer.creature === creature)
      .reduce((moves, { move }) => {
        const old = moveToForget({ ...build, moves }, move, rules);
        return moves.map((each) => (each === old ? move : each));
      }, build.moves);
    return build.moves.flatMap((forget, slot) => {
      const learn = best[slot] ?? forget;
      return learn === forget ? [] : { creature, forget, learn };
    });
  });
}

export function isWorthLearning(build: Build, move: string, rules: CampaignRules): boolean {
  if (build.moves.includes(move)) return false;
  return build.moves.length < MOVE_SLOTS || moveToForget(build, move, rules) !== undefined;
}
