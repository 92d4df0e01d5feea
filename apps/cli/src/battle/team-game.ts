import { type GameCommand, newestOfEach, type Plugin, type Registry, type Teams } from "@turnlog/core";

/** In place of a team's file or save. */
export const RANDOM = "random";

/** What a log calls a bot that was given as a module. It never holds the path, so no log can make Turnlog load one. */
export const OWN_BOT = "custom";

export const POKEMON_TEAMS = `For a team of Pokémon, add --pack national-dex. Its formats are gen9ou, gen9nationaldex,
gen9vgc2025regi, gen9randombattle, gen9randomdoublesbattle, gen9customgame and gen9doublescustomgame.`;

export interface TeamGame {
  readonly game: Plugin;
  readonly teams: Teams<unknown, unknown, GameCommand>;
}

/** The game that `battle` and `team` are about: the first that has teams. */
export function teamGame(games: Registry): TeamGame {
  for (const game of newestOfEach(games)) if (game.teams) return { game, teams: game.teams };
  throw new Error("No game in the list has teams.");
}
