import type { Plugin } from "@turnlog/core";
import { plugins } from "#plugins";

/** Every game under every version of its rules, the default game first. Pick one with `findGame`. */
export const games: readonly Plugin[] = plugins;

/** Each game once, under its newest rules: what a new save may be. */
export const currentGames: readonly Plugin[] = games.filter(
  (game) => !games.some((other) => other.id === game.id && other.rules > game.rules),
);
