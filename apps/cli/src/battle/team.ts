import { countOf, diceFor, type Registry, teamDice } from "@turnlog/core";
import { randomSeed } from "@turnlog/saves";
import type { Cli } from "../context/cli.ts";
import { loadPacksFromDisk } from "../play/packs-on-disk.ts";
import { formatFor } from "./format.ts";
import { teamGame } from "./team-game.ts";
import { listProblems, readTeam, teamInFile, teamInSave } from "./team-text.ts";

export interface TeamOptions {
  readonly pack?: readonly string[];
  readonly format?: string;
  readonly seed?: string;
  readonly level?: number;
}

export async function checkTeam(file: string, options: TeamOptions, cli: Cli): Promise<void> {
  const { terminal, games } = cli;
  const source = await teamInFile(file, cli);
  const content = await contentFor(options, games);
  const format = await formatFor(options, content, games);
  const { illegalities, refusals, idle } = await readTeam(source, content, games, format.id);
  const where = options.format === undefined ? "" : ` in ${format.name}`;
  if (idle.length > 0) terminal.warn(listProblems(source, idle), "warning");
  const but = idle.length > 0 ? `, with ${countOf(idle.length, "entry", "entries")} of no effect` : "";
  if (illegalities.length === 0)
    return terminal.say(`The team in ${source.origin} is legal${where}${but}.`, "good");
  terminal.warn(listProblems(source, illegalities), "warning");
  const verdict =
    refusals.length > 0
      ? `cannot battle in ${format.name}`
      : `is not legal${where || " online"}, but can still battle a bot`;
  terminal.warn(`Found ${countOf(illegalities.length, "problem")}. The team ${verdict}.`, "strong");
  cli.exitCode = 1;
}

export async function printRandomTeam(options: TeamOptions, { terminal, games }: Cli): Promise<void> {
  const { teams } = teamGame(games);
  const content = await contentFor(options, games);
  const format = await formatFor(options, content, games);
  const team = teams.random(
    content,
    teamDice(diceFor(options.seed ?? randomSeed()), "player"),
    options.level,
    format.id,
  );
  terminal.say(teams.write(team, content).trimEnd());
}

/** With packs, the team is written in their names, and must exist in them. */
export async function exportTeam(save: string, options: TeamOptions, cli: Cli): Promise<void> {
  const { games } = cli;
  const source = await teamInSave(save, cli);
  const content = options.pack && (await contentFor(options, games));
  const text = content
    ? teamGame(games).teams.write((await readTeam(source, content, games)).team, content)
    : source.text;
  cli.terminal.say(text.trimEnd());
}

async function contentFor({ pack = [] }: TeamOptions, games: Registry): Promise<unknown> {
  return (await loadPacksFromDisk(pack, games, teamGame(games).game)).pinned.content;
}
