import { formatTeam, rulebookOf } from "@turnlog/battle";
import { isObject, pickTeam, teamsInPaste } from "@turnlog/core";
import { contentOf } from "@turnlog/game-league";
import { optionsFrom, textFrom } from "../arguments.ts";
import { warnOnce } from "../warnings.ts";
import { startPosition } from "./battle.ts";
import { botFrom } from "./bot.ts";
import { dexOf } from "./dex.ts";
import { damageOf, imagine } from "./from-a-view.ts";
import type { LoadedLeague } from "./history.ts";
import { checkTeam, randomTeam, readTeam, teamFrom } from "./teams.ts";
import type { League } from "./types.ts";

export function leagueOf({ game, games, pinned }: Omit<LoadedLeague, "rules">): League {
  const content = contentOf({ game, pinned });
  const loaded = { game, games, pinned, rules: rulebookOf(content) };
  return {
    parseTeam: (text: string, given?: unknown) => readTeam(chosenTeam(text, given), loaded),
    checkTeam: (team, given = {}) => checkTeam(team, given, loaded),
    formatTeam: (team) => formatTeam(teamFrom(team, "The team", loaded), content),
    randomTeam: (given = {}) => randomTeam(given, loaded),
    battle: (given) => startPosition(given, loaded),
    bot: (name, given = {}) => botFrom(name, given, loaded),
    dex: dexOf(loaded),
    damage: (view, choice) => damageOf(view, choice, loaded),
    imagine: (view, given = {}) => imagine(view, given, loaded),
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
