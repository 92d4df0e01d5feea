/** The arithmetic, as pure functions over plain data. Players and games are a thin layer on top. */
import { check, checkCount, checkFlag, checkKFactor, checkObject, checkRating, EloError } from "./errors.ts";
import { type EloSettings, type PlayerFacts, ROUNDINGS } from "./settings.ts";

const FIDE_PRO_K_FACTOR = 10;
const FIDE_STARTER_K_FACTOR = 25;

/** A lead of this many points makes a win ten times as likely as a loss. */
const TENFOLD_LEAD = 400;

/** All that a player's next rating depends on. It is plain JSON, fit to store. */
export interface Standing {
  readonly rating: number;
  readonly gamesPlayed: number;
  /** Has ever ended a game at or above the pro boundary. */
  readonly pro: boolean;
  /** A fixed K-factor, which wins over every rule. */
  readonly kFactor?: number;
}

/** Any part of a standing. The rest is a newcomer's: the default rating, no games, and not a pro. */
export type PlayerOptions = { readonly [Key in keyof Standing]?: Standing[Key] | undefined };

/** What follows from a standing under a rating system's settings. */
export interface Profile extends PlayerFacts {
  /** The K-factor of the next game: the most that it can move the rating. */
  readonly kFactor: number;
}

/** The score, from 0 to 1, that a player with `rating` is expected to make against one with `otherRating`. */
export function expectedScore(rating: number, otherRating: number): number {
  checkRating(rating, "A rating");
  checkRating(otherRating, "A rating");
  return 1 / (1 + 10 ** ((otherRating - rating) / TENFOLD_LEAD));
}

export function standingFrom(options: PlayerOptions, settings: EloSettings): Standing {
  checkObject(options, "A standing");
  // A player has fields of the same names, but would lose being a pro, and have their K-factor fixed.
  if ("versus" in options) throw new EloError("That is a player, not a standing. Pass player.standing.");
  const { rating = settings.defaultRating, gamesPlayed = 0, pro = false, kFactor } = options;
  checkRating(rating, "A rating");
  checkCount(gamesPlayed, "gamesPlayed");
  checkFlag(pro, "pro");
  if (kFactor === undefined) return { rating, gamesPlayed, pro };
  checkKFactor(kFactor, "kFactor");
  return { rating, gamesPlayed, pro, kFactor };
}

export function factsOf({ rating, gamesPlayed, pro }: Standing, settings: EloSettings): PlayerFacts {
  return {
    rating,
    gamesPlayed,
    isPro: pro,
    isStarter: gamesPlayed < settings.starterBoundary,
    hasProRating: rating >= settings.proRatingBoundary,
  };
}

export function kFactorOf(standing: Standing, settings: EloSettings): number {
  if (standing.kFactor !== undefined) return standing.kFactor;
  const player = factsOf(standing, settings);
  const rule = settings.kFactorRules.find(({ when }) => when(player));
  if (rule) return rule.factor;
  if (settings.useFideSettings) {
    if (player.isPro || player.hasProRating) return FIDE_PRO_K_FACTOR;
    if (player.isStarter) return FIDE_STARTER_K_FACTOR;
  }
  return settings.defaultKFactor;
}

export function rate(
  first: Standing,
  second: Standing,
  result: number,
  settings: EloSettings,
): [Standing, Standing] {
  const inRange = typeof result === "number" && result >= 0 && result <= 1;
  check(inRange, "A result must be a number from 0 (a loss) to 1 (a win)", result);
  return [afterGame(first, second, result, settings), afterGame(second, first, 1 - result, settings)];
}

function afterGame(own: Standing, other: Standing, score: number, settings: EloSettings): Standing {
  const exact = own.rating + kFactorOf(own, settings) * (score - expectedScore(own.rating, other.rating));
  // Adding zero turns the -0 that rounding can leave into 0.
  const rating = ROUNDINGS[settings.rounding](exact) + 0;
  const pro = own.pro || rating >= settings.proRatingBoundary;
  return { ...own, rating, gamesPlayed: own.gamesPlayed + 1, pro };
}
