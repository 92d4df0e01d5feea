/** Teams as text, from files and from saves. */
import { createReadStream, existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import {
  decodeText,
  explainFileError,
  fileKindOf,
  type PinnedContent,
  pickTeam,
  type Registry,
  type TeamProblem,
  type TeamReading,
  TurnlogError,
  teamsInPaste,
} from "@turnlog/core";
import type { Cli } from "../context/cli.ts";
import { isFile } from "../context/is-file.ts";
import { teamGame } from "./team-game.ts";

const STANDARD_INPUT = "-";
const LOOKS_LIKE_A_PATH = /[\\/]|\.\w{2,4}$/;
const MOST_BYTES = 1024 * 1024;
/** Enough for a team of which every name is unknown. */
const PROBLEMS_SHOWN = 60;
const PROBLEMS_OF_A_WRONG_PACK = 5;

export interface TeamText {
  /** The file or save, as messages name it. */
  readonly origin: string;
  readonly text: string;
  /** A save's own content. */
  readonly pinned?: PinnedContent;
}

/** A file wins over a save of the same name, as it does for a log. */
export async function findTeam(name: string, cli: Cli): Promise<TeamText> {
  const found = await stat(name).catch(() => undefined);
  if (name === STANDARD_INPUT || (found && !found.isDirectory())) return teamInFile(name, cli);
  if (await (await cli.saves()).catalogue.find(name)) return teamInSave(name, cli);
  if (found || LOOKS_LIKE_A_PATH.test(name) || name.includes("#")) return teamInFile(name, cli);
  throw new TurnlogError(`There is no file or save called "${name}".`, {
    nextStep: "`turnlog team random` prints a team to start from, and `turnlog saves` lists the saves.",
  });
}

/** Of several teams it takes the first, unless the name is as in `teams.txt#2` or `teams.txt#Rain`. */
export async function teamInFile(name: string, cli: Cli): Promise<TeamText> {
  const mark = [...name.matchAll(/#/g)].find(({ index }) => isFile(name.slice(0, index)));
  const path = mark && !existsSync(name) ? name.slice(0, mark.index) : name;
  const origin = path === STANDARD_INPUT ? "standard input" : path;
  const teams = teamsInPaste(await textIn(path, origin, cli));
  if (path !== name) return { origin, text: pickTeam(teams, name.slice(path.length + 1), origin).text };
  const [first, second] = teams;
  if (second) {
    const other = path === STANDARD_INPUT ? "save them in a file and give FILE#2" : `give ${path}#2`;
    const taken = `There are ${teams.length} teams in ${origin}. Taking the first, "${first.name}".`;
    cli.terminal.warn(`${taken} For "${second.name}", ${other}.`, "warning");
  }
  return { origin, text: first.text };
}

async function textIn(path: string, origin: string, { terminal }: Cli): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? terminal.streams.stdin : createReadStream(path)) {
      chunks.push(Buffer.from(chunk));
      size += chunk.length;
      if (size > MOST_BYTES) break;
    }
  } catch (error) {
    throw explainFileError(error, `Cannot read ${origin}`);
  }
  const bytes = Buffer.concat(chunks);
  const { text } = decodeText(bytes);
  const kind = fileKindOf(bytes)?.name ?? (text.includes("\0") ? "binary data" : undefined);
  if (kind === undefined && size <= MOST_BYTES) return text;
  if (kind === undefined)
    throw new TurnlogError(`Cannot read a team from ${origin}: it is longer than 1 MiB.`);
  throw new TurnlogError(`Cannot read a team from ${origin}: it is ${kind}.`, {
    nextStep: "A team is plain text in Showdown's export format. `turnlog team random` prints one.",
  });
}

export async function teamInSave(name: string, cli: Cli): Promise<TeamText> {
  const saves = await cli.saves();
  const { save, head } = await saves.resume(await saves.catalogue.get(name));
  const { game, state, pinned } = head;
  const team = game.teams?.teamIn(state, "player");
  if (game.teams && team !== undefined) {
    return { origin: `the team of "${save.name}"`, text: game.teams.write(team, pinned.content), pinned };
  }
  const why = game.teams
    ? "has no team yet"
    : `is a ${game.title} game, and only ${teamGame(cli.games).game.title} saves have teams`;
  throw new TurnlogError(`The save "${save.name}" ${why}.`, { nextStep: "`turnlog saves` lists the saves." });
}

type Reading = Extract<TeamReading<unknown>, { team: unknown }>;

/** The team, or an error that lists what is wrong with its text. */
export async function readTeam(
  source: TeamText,
  content: unknown,
  games: Registry,
  format?: string,
): Promise<Reading> {
  const { game, teams } = teamGame(games);
  const reading = teams.read(source.text, content, format);
  if ("team" in reading) return reading;
  const { bundledPackForTeam } = await import("@turnlog/packs/node");
  const pack = bundledPackForTeam(source.text, reading.problems.length, game, games);
  if (pack === undefined) {
    throw new TurnlogError(listProblems(source, reading.problems), {
      nextStep: "`turnlog team random` shows the format. For a team from another pack, add --pack.",
    });
  }
  throw new TurnlogError(listProblems(source, reading.problems, PROBLEMS_OF_A_WRONG_PACK), {
    nextStep: `This team is for a bundled pack. Give --pack ${pack}.`,
  });
}

export function listProblems(
  { origin }: TeamText,
  problems: readonly TeamProblem[],
  most = PROBLEMS_SHOWN,
): string {
  const more = problems.length - most;
  const shown = problems.slice(0, most).map(({ line, message }) => `${origin}:${line}: ${message}`);
  return [...shown, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}
