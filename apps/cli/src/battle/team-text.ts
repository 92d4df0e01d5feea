/** Teams as text, from files and from saves. */
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import {
  decodeText,
  explainFileError,
  fileKindOf,
  type PinnedContent,
  type Registry,
  type TeamProblem,
  TurnlogError,
} from "@turnlog/core";
import type { Cli } from "../cli.ts";
import { teamGame } from "./team-game.ts";

const STANDARD_INPUT = "-";
const LOOKS_LIKE_A_PATH = /[\\/]|\.\w{2,4}$/;
const MOST_BYTES = 1024 * 1024;
const PROBLEMS_SHOWN = 20;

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
  if (found || LOOKS_LIKE_A_PATH.test(name)) return teamInFile(name, cli);
  throw new TurnlogError(`There is no file or save called "${name}".`, {
    nextStep: "`turnlog team random` prints a team to start from, and `turnlog saves` lists the saves.",
  });
}

export async function teamInFile(path: string, { terminal }: Cli): Promise<TeamText> {
  const origin = path === STANDARD_INPUT ? "standard input" : path;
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
  if (kind === undefined) return { origin, text };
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

/** The team, or an error that lists what is wrong with its text. */
export function readTeam(
  source: TeamText,
  content: unknown,
  games: Registry,
): { team: unknown; illegalities: readonly TeamProblem[] } {
  const reading = teamGame(games).teams.read(source.text, content);
  if ("team" in reading) return reading;
  throw new TurnlogError(listProblems(source, reading.problems), {
    nextStep: "`turnlog team random` shows the format. For a team from another pack, add --pack.",
  });
}

export function listProblems({ origin }: TeamText, problems: readonly TeamProblem[]): string {
  const more = problems.length - PROBLEMS_SHOWN;
  const shown = problems.slice(0, PROBLEMS_SHOWN).map(({ line, message }) => `${origin}:${line}: ${message}`);
  return [...shown, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}
