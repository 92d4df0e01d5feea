import { setImmediate as nextTick } from "node:timers/promises";
import { type Log, summaryAt } from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";
import { catchBadLog } from "./source/bad-log.ts";
import { findSource, type ReplayContext, reading } from "./source/source.ts";
import { stepThrough } from "./step/screen.ts";
import { passagesOf } from "./transcript/passages.ts";
import { renderEnding, renderPassage } from "./transcript/transcript.ts";

const ROWS_PER_WRITE = 1000;

export interface ShowOptions {
  readonly battle?: number | undefined;
  readonly step?: boolean | undefined;
}

export function show(name: string, { battle, step }: ShowOptions, context: ReplayContext): Promise<void> {
  const { terminal } = context;
  const stepping = step && terminal.streams.stdin.isTTY === true && terminal.style.rich;
  if (step && !stepping) {
    terminal.warn("--step needs a terminal for both keys and output, so this is shown whole.", "warning");
  }
  return reading(findSource(name, context, { rereadable: stepping }), async (source) => {
    if (stepping) await stepThrough(source, battle, terminal);
    else await printWhole(await source.open(), battle, terminal);
  });
}

async function printWhole(log: Log, battle: number | undefined, terminal: Terminal): Promise<void> {
  const { style } = terminal;
  let head = log.start;
  let rows: string[] = [];
  try {
    for await (const passage of passagesOf(log, battle)) {
      for (const row of renderPassage(passage, style)) rows.push(row);
      head = passage.after;
      if (rows.length < ROWS_PER_WRITE) continue;
      terminal.print(rows);
      rows = [];
      // SQLite never yields, so without this a long read would not see a closed pipe.
      await nextTick();
      await terminal.drained();
    }
  } finally {
    terminal.print(rows);
  }
  if (battle !== undefined) return;
  terminal.print([...renderEnding(head, style), ""]);
  const standing = catchBadLog(head.revision, () => summaryAt(head));
  terminal.lines([{ text: `The log ends at revision ${head.revision}: ${standing}.`, tone: "quiet" }]);
}
