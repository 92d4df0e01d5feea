/** SOURCE is a save's name, a log file, or `-` for standard input. */
import { stat } from "node:fs/promises";
import { type Log, type Registry, TurnlogError } from "@turnlog/core";
import type { SaveEntry, Saves } from "@turnlog/saves";
import type { Terminal } from "@turnlog/terminal";
import { fileSource, type OpenedLog, pipeSource, type SourceOptions } from "./log-file.ts";

export const STANDARD_INPUT = "-";
const LOOKS_LIKE_A_PATH = /[\\/]|\.(jsonl?|ndjson|log|txt)$/i;

/** What the replay commands run with. */
export interface ReplayContext {
  readonly terminal: Terminal;
  readonly games: Registry;
  /** Called only when a save is needed. */
  saves(): Promise<Saves>;
}

/** A file wins over a save of the same name, so that a command on a file never depends on a store. */
export async function findSource(
  name: string,
  context: ReplayContext,
  options: SourceOptions = {},
): Promise<OpenedLog> {
  const found = name === STANDARD_INPUT ? undefined : await stat(name).catch(() => undefined);
  // `export ash > ash` makes an empty file before Turnlog starts.
  const emptyFile = found?.isFile() === true && found.size === 0;
  if (name === STANDARD_INPUT || (found && !found.isDirectory() && !emptyFile)) {
    return findFile(name, context, options);
  }
  if (!LOOKS_LIKE_A_PATH.test(name) && !emptyFile) {
    return saveSource(await (await context.saves()).catalogue.get(name), context);
  }
  const save = found && LOOKS_LIKE_A_PATH.test(name) ? undefined : await oddlyNamedSave(name, context);
  return save ? saveSource(save, context) : fileSource(name, context.games, options);
}

/** A log file, or standard input. */
export function findFile(
  name: string,
  { terminal, games }: ReplayContext,
  options: SourceOptions = {},
): Promise<OpenedLog> {
  if (name !== STANDARD_INPUT) return fileSource(name, games, options);
  if (terminal.streams.stdin.isTTY) {
    throw new TurnlogError("The source - means standard input, but nothing is piped in.", {
      nextStep: "Pipe a log in, or give the name of a save or a file.",
    });
  }
  return pipeSource("standard input", terminal.streams.stdin, games, options);
}

/** The name is more likely a mistyped file, so a store that cannot be reached is not what to report. */
async function oddlyNamedSave(name: string, context: ReplayContext): Promise<SaveEntry | undefined> {
  try {
    return await (await context.saves()).catalogue.find(name);
  } catch (error) {
    if (error instanceof TurnlogError) return undefined;
    throw error;
  }
}

async function saveSource(save: SaveEntry, context: ReplayContext): Promise<OpenedLog> {
  const saves = await context.saves();
  return {
    name: save.name,
    isSave: true,
    isFork: saves.catalogue.isFork(save),
    open: (): Promise<Log> => saves.log(save),
    close: () => Promise.resolve(),
  };
}

export async function reading<T>(
  found: Promise<OpenedLog>,
  work: (source: OpenedLog) => Promise<T>,
): Promise<T> {
  const source = await found;
  try {
    return await work(source);
  } finally {
    await source.close();
  }
}
