import { type Plugin, toPlugin } from "@turnlog/core";
import { validatorFor } from "#validators";
import { gameList } from "./list.ts";

/** Every game under every version of its rules, the default game first. Pick one with `findGame`. */
export const games: readonly Plugin[] = gameList.map((game) => toPlugin(game, validatorFor));

/** Each game once, under its newest rules: what a new save may be. */
export const currentGames: readonly Plugin[] = games.filter(
  (game) => !games.some((other) => other.id === game.id && other.rules > game.rules),
);
