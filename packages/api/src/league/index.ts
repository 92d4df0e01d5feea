import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { optionsFrom, packsFrom } from "../arguments.ts";
import { warnOnce } from "../warnings.ts";
import { leagueOf } from "./league.ts";
import type { League, LeagueOptions } from "./types.ts";

export type * from "./types.ts";

/** Loads packs for battles that need no store. */
export async function loadLeague(options: LeagueOptions = {}): Promise<League> {
  const { packs } = optionsFrom(options, "loadLeague", ["packs"], '{ packs: ["my-game"] }');
  const { game, pinned, warnings } = loadPacks({
    references: packsFrom(packs),
    games,
    game: findGame(games, "league"),
  });
  for (const { file, line, message } of warnings) warnOnce(`${file}:${line}: ${message}`);
  return leagueOf({ game, games, pinned });
}
