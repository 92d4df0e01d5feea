import { type Warn, warnOfUnknownKeys } from "./errors.ts";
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

const STANDING_KEYS: readonly (keyof Standing)[] = ["rating", "gamesPlayed", "pro", "kFactor"];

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
 * @param warn Hears of each key that is ignored. `turnlog/elo` makes these process warnings by default.
 * @example
 * const elo = createElo();
 * const bob = elo.player();
 * bob.winsFrom(elo.player({ rating: 1500 }));
 * bob.rating; // 1023
 */
export function createElo(options: EloOptions = {}, warn: Warn = () => undefined): Elo {
  const settings = settingsFrom(options);
  const read = (given: PlayerOptions): Standing => {
    const standing = standingFrom(given, settings);
    warnOfUnknownKeys(given, STANDING_KEYS, "A standing", warn);
    return standing;
  };
  return {
    settings,
    player: (given = {}) => new RatedPlayer(read(given), settings, warn),
    standing: (given = {}) => read(given),
    rate: (first, second, result) => rate(read(first), read(second), result, settings),
    profile(given) {
      const standing = read(given);
      return { ...factsOf(standing, settings), kFactor: kFactorOf(standing, settings) };
    },
  };
}
