import type { GameCommand, Plugin, Teams } from "@turnlog/core";
import { currentGames } from "@turnlog/games";

/** In place of a team's file or save. */
export const RANDOM = "random";

export interface TeamGame {
  readonly game: Plugin;
  readonly teams: Teams<unknown, unknown, GameCommand>;
}

/** The game that `battle` and `team` are about: the first that has teams. */
export function teamGame(): TeamGame {
  for (const game of currentGames) if (game.teams) return { game, teams: game.teams };
  throw new Error("No game in the list has teams.");
}
