/**
 * The Bradley-Terry fit: the ratings under which all the results together are likeliest.
 *
 * It takes Newton steps. The usual one-rating-at-a-time iteration is shorter, but needs many thousands of rounds
 * when one tier of entrants always beats the next, which is just what an unbalanced pack looks like.
 */
import { shareOf } from "./score.ts";
import type { PairScore } from "./tally.ts";

export const MEAN_RATING = 1500;

/** On the Elo scale, 400 points are odds of ten to one. */
const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
const PRECISION = 1e-6;
const MOST_STEPS = 200;
const MOST_REFINEMENTS = 200;
/** A Newton step can overshoot only by making some pair much more even, so that is held to this, in log odds. */
const MOST_NARROWING = 1;

class Player {
  strength = 0;
  step = 0;
  /** Points scored beyond what `strength` and `step` explain. */
  surplus = 0;
  /** How fast expected points rise with strength. */
  slope = 0;
  direction = 0;
  effect = 0;
}

interface Link {
  readonly first: Player;
  readonly second: Player;
  readonly games: number;
  /** Those of the first. */
  readonly points: number;
  slope: number;
}

/** Every entrant must be linked to every other through the pairs. */
export function fitRatings(scores: readonly PairScore[]): Map<string, number> {
  const byId = new Map<string, Player>();
  const playerOf = (id: string): Player => {
    const player = byId.get(id) ?? new Player();
    byId.set(id, player);
    return player;
  };
  // One imaginary draw for each entrant, spread over the pairs, keeps the rating of the unbeaten finite.
  const draws = new Set(scores.flatMap(({ pair }) => pair)).size / (2 * scores.length);
  const links = scores.map((score) => ({
    first: playerOf(score.pair[0]),
    second: playerOf(score.pair[1]),
    games: score.battles + draws,
    points: shareOf(score) * score.battles + draws / 2,
    slope: 0,
  }));
  const players = [...byId.values()];

  for (let steps = 0; steps < MOST_STEPS; steps++) {
    measureSurplus(players, links);
    findStep(players, links);
    const narrowing = links.reduce((most, link) => Math.max(most, narrowingOf(link)), 0);
    const share = Math.min(1, MOST_NARROWING / narrowing);
    for (const player of players) player.strength += share * player.step;
    if (links.every(({ first, second }) => Math.abs(first.step - second.step) < PRECISION)) break;
  }
  const mean = sumOver(players, ({ strength }) => strength) / players.length;
  return new Map([...byId].map(([id, { strength }]) => [id, ratingOf(strength - mean)]));
}

/** The rating of one who beats an average opponent with these log odds. */
export function ratingOf(logOdds: number): number {
  return MEAN_RATING + logOdds * POINTS_PER_LOG_ODDS;
}

function narrowingOf({ first, second }: Link): number {
  const change = first.step - second.step;
  return change * (first.strength - second.strength) < 0 ? Math.abs(change) : 0;
}

function measureSurplus(players: readonly Player[], links: readonly Link[]): void {
  for (const player of players) player.surplus = player.slope = player.step = player.direction = 0;
  for (const link of links) {
    const { first, second, games, points } = link;
    const expected = 1 / (1 + Math.exp(second.strength - first.strength));
    link.slope = games * expected * (1 - expected);
    first.surplus += points - games * expected;
    second.surplus -= points - games * expected;
    first.slope += link.slope;
    second.slope += link.slope;
  }
}

/** The change of strengths that would explain every surplus, by conjugate gradients, which need no matrix. */
function findStep(players: readonly Player[], links: readonly Link[]): void {
  const unexplained = (): number => sumOver(players, ({ surplus, slope }) => surplus ** 2 / slope);
  let error = unexplained();
  const enough = Math.max(error * 1e-8, 1e-18);
  for (let round = 0, carry = 0; round < MOST_REFINEMENTS && error > enough; round++) {
    for (const player of players) {
      player.direction = player.surplus / player.slope + carry * player.direction;
      player.effect = 0;
    }
    for (const { first, second, slope } of links) {
      const shift = slope * (first.direction - second.direction);
      first.effect += shift;
      second.effect -= shift;
    }
    const length = error / sumOver(players, ({ direction, effect }) => direction * effect);
    for (const player of players) {
      player.step += length * player.direction;
      player.surplus -= length * player.effect;
    }
    const before = error;
    error = unexplained();
    carry = error / before;
  }
}

function sumOver(players: readonly Player[], figureOf: (player: Player) => number): number {
  return players.reduce((sum, player) => sum + figureOf(player), 0);
}
