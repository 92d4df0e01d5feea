import { formatTeam, rulebookOf } from "@turnlog/battle";
import { findGame, isObject, pickTeam, teamsInPaste } from "@turnlog/core";
import { contentOf } from "@turnlog/game-league";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { optionsFrom, packsFrom, textFrom } from "../arguments.ts";
import { warnOnce } from "../warnings.ts";
import { startPosition } from "./battle.ts";
import { botFrom } from "./bot.ts";
import { checkTeam, randomTeam, readTeam, teamFrom } from "./teams.ts";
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
  const content = contentOf({ game, pinned });
  const loaded = { game, games, pinned, rules: rulebookOf(content) };
  return {
    parseTeam: (text: string, given?: unknown) => readTeam(chosenTeam(text, given), loaded),
    checkTeam: (team, given = {}) => checkTeam(team, given, loaded),
    formatTeam: (team) => formatTeam(teamFrom(team, "The team", loaded), content),
    randomTeam: (given = {}) => randomTeam(given, loaded),
    battle: (given) => startPosition(given, loaded),
    bot: (name, given = {}) => botFrom(name, given, loaded),
  };
}

function chosenTeam(text: unknown, options: unknown): string {
  // In `texts.map(league.parseTeam)` the second argument is an index.
  const { team } = optionsFrom(isObject(options) ? options : {}, "parseTeam", ["team"], "{ team: 2 }");
  const teams = teamsInPaste(textFrom(text, "A team's text"));
  if (team !== undefined) return pickTeam(teams, String(team), "this text").text;
  const [first, second] = teams;
  if (second) {
    warnOnce(`parseTeam() was given ${teams.length} teams, and took the first. Pick one with { team: 2 }.`);
  }
  return first.text;
}
