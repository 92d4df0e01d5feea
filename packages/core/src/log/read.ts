import { sourceOf } from "../content/assets.ts";
import type { LoggedEvent } from "../game/engine-events.ts";
import type { Registry } from "../game/plugin.ts";
import { type Bytes, readLines } from "./lines.ts";
import type { Log } from "./log.ts";
import { LogParser } from "./parser.ts";

/** Opens a log file, reading only as far as its first event. `file` is its name in error messages. */
export async function readLog(bytes: Bytes, file: string, games: Registry): Promise<Log> {
  const parser = new LogParser(file, games);
  const rest = parsePages(bytes, file, parser, games);
  const first = await rest.next();
  const { header, start, contentOf } = parser;
  if (first.done || !header || !start) throw new Error("A log without events passed the parser.");
  async function* pages(firstPage: LoggedEvent[]): AsyncGenerator<LoggedEvent[]> {
    try {
      yield firstPage;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return {
    save: header.save,
    length: header.events,
    start,
    pages: pages(first.value),
    contentOf,
    namesAssets: async () => header.namesAssets,
    assets: sourceOf(parser.assets.all),
  };
}

async function* parsePages(
  bytes: Bytes,
  file: string,
  parser: LogParser,
  games: Registry,
): AsyncGenerator<LoggedEvent[]> {
  for await (const { first, lines, unterminated } of readLines(bytes, file)) {
    const page: LoggedEvent[] = [];
    try {
      for (const [index, text] of lines.entries()) {
        const isHeader = parser.header === undefined;
        const event = parser.parse(text, first + index, unterminated);
        if (isHeader) for (const game of games) if (game.id === parser.header?.game) await game.fetchCode?.();
        if (event !== undefined) page.push(event);
      }
    } finally {
      // Before an error too: the reader gets what is whole, and then the error.
      if (page.length > 0) yield page;
    }
  }
  parser.finish();
}
