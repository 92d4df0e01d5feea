import { countOf, diceFor, type Registry, teamDice } from "@turnlog/core";
import { randomSeed } from "@turnlog/saves";
import type { Cli } from "../cli.ts";
import { loadPacksFromDisk } from "../play/packs-on-disk.ts";
import { teamGame } from "./team-game.ts";
import { listProblems, readTeam, teamInFile, teamInSave } from "./team-text.ts";

export interface TeamOptions {
  readonly pack?: readonly string[];
  readonly seed?: string;
  readonly level?: number;
}

export async function checkTeam(file: string, options: TeamOptions, cli: Cli): Promise<void> {
  const { terminal, games } = cli;
  const source = await teamInFile(file, cli);
  const { illegalities, idle } = readTeam(source, await contentFor(options, games), games);
  if (idle.length > 0) terminal.warn(listProblems(source, idle), "warning");
  const but = idle.length > 0 ? `, with ${countOf(idle.length, "entry", "entries")} of no effect` : "";
  if (illegalities.length === 0) return terminal.say(`The team in ${source.origin} is legal${but}.`, "good");
  terminal.warn(listProblems(source, illegalities), "warning");
  terminal.warn(
    `Found ${countOf(illegalities.length, "problem")}. The team is not legal online, but can still battle a bot.`,
    "strong",
  );
  cli.exitCode = 1;
}

export async function printRandomTeam(options: TeamOptions, { terminal, games }: Cli): Promise<void> {
  const { teams } = teamGame(games);
  const content = await contentFor(options, games);
  const team = teams.random(
    content,
    teamDice(diceFor(options.seed ?? randomSeed()), "player"),
    options.level,
  );
  terminal.say(teams.write(team, content).trimEnd());
}

/** With packs, the team is written in their names, and must exist in them. */
export async function exportTeam(save: string, options: TeamOptions, cli: Cli): Promise<void> {
  const { games } = cli;
  const source = await teamInSave(save, cli);
  const content = options.pack && (await contentFor(options, games));
  const text = content
    ? teamGame(games).teams.write(readTeam(source, content, games).team, content)
    : source.text;
  cli.terminal.say(text.trimEnd());
}

async function contentFor({ pack = [] }: TeamOptions, games: Registry): Promise<unknown> {
  return (await loadPacksFromDisk(pack, games, teamGame(games).game)).pinned.content;
}
