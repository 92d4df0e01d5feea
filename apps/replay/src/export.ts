import { countOf, type Log, writeLog } from "@turnlog/core";
import { writeAtomically } from "./atomic-file.ts";
import { withProgress } from "./source/progress.ts";
import { findSource, type ReplayContext, reading, STANDARD_INPUT } from "./source/source.ts";

export interface ExportOptions {
  /** A file. Standard output if it is left out, or `-`. */
  readonly output?: string | undefined;
  /** Makes another form of the log, such as a web page, to be written in place of JSON Lines. */
  readonly page?: PageMaker | undefined;
}

type PageMaker = (log: Log, isFork?: boolean) => Promise<string>;

export function exportLog(
  name: string,
  { output, page }: ExportOptions,
  context: ReplayContext,
): Promise<void> {
  const { terminal } = context;
  const { stdout } = terminal.streams;
  const toFile = output !== undefined && output !== STANDARD_INPUT;
  return reading(findSource(name, context), async (source) => {
    const log = await source.open();
    // A bar would land in the middle of a log that is printed to the same terminal.
    const watched = toFile || !stdout.isTTY ? withProgress(log, "Exporting", terminal) : log;
    const pieces = page ? inOnePiece(page, watched, source.isFork) : writeLog(watched);
    if (toFile) {
      await writeAtomically(output, pieces);
      terminal.say(`Wrote ${countOf(log.length, "event")} to ${output}.`);
      return;
    }
    for await (const piece of pieces) {
      stdout.write(piece);
      await terminal.drained();
    }
  });
}

async function* inOnePiece(page: PageMaker, log: Log, isFork?: boolean): AsyncGenerator<string> {
  yield await page(log, isFork);
}
