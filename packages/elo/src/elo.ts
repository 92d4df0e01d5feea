import type { Player } from "./players.ts";
import { RatedPlayer } from "./rated-player.ts";
import { type EloOptions, type EloSettings, settingsFrom } from "./settings.ts";
import {
  factsOf,
  kFactorOf,
  type PlayerOptions,
  type Profile,
  rate,
  type Standing,
  standingFrom,
} from "./standing.ts";

/** A rating system. It holds its settings and nothing else, so any number can be used side by side. */
export interface Elo {
  /** The options that it was made with, and the defaults for the rest. */
  readonly settings: EloSettings;
  /** A player object, which keeps its own standing and a list of its games. */
  player(options?: PlayerOptions): Player;
  /** A standing as plain data, for `rate`. */
  standing(options?: PlayerOptions): Standing;
  /**
   * Both standings after a game. It changes neither argument and remembers nothing.
   * @param result The first player's score: 1 for a win, 0 for a loss, 0.5 for a draw, or anything in between.
   */
  rate(first: Standing, second: Standing, result: number): [first: Standing, second: Standing];
  /** What a player object would say of this standing: starter or pro, and the next K-factor. */
  profile(standing: Standing): Profile;
}

/**
 * Makes a rating system for any game between two players.
 *
 * @example
 * const elo = createElo();
 * const bob = elo.player();
 * bob.winsFrom(elo.player({ rating: 1500 }));
 * bob.rating; // 1023
 */
export function createElo(options: EloOptions = {}): Elo {
  const settings = settingsFrom(options);
  return {
    settings,
    player: (given = {}) => new RatedPlayer(standingFrom(given, settings), settings),
    standing: (given = {}) => standingFrom(given, settings),
    rate: (first, second, result) =>
      rate(standingFrom(first, settings), standingFrom(second, settings), result, settings),
    profile(given) {
      const standing = standingFrom(given, settings);
      return { ...factsOf(standing, settings), kFactor: kFactorOf(standing, settings) };
    },
  };
}
