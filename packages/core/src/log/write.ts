import { type Assets, assetsNamedBy } from "../content/assets.ts";
import { contentNamedBy, type LoggedEvent } from "../game/engine-events.ts";
import { printableJson } from "../values/json.ts";
import { LOG_FORMAT, type Log } from "./log.ts";
import { ShownAssets } from "./shown-assets.ts";

type Outline = Pick<Log, "save" | "length" | "start" | "contentOf">;

/** The log as JSON Lines, in pieces that each end with a newline. */
export async function* writeLog(log: Log): AsyncGenerator<string> {
  const writer = new LogWriter(log, await log.namesAssets());
  yield writer.header;
  for await (const page of log.pages) {
    const shown = writer.assetsShownBy(page);
    const names = [...shown.values()].flat();
    yield writer.linesOf(page, shown, names.length > 0 ? await log.assets(names) : undefined);
  }
}

/** The same for a log of one content, whose events and assets are all at hand. */
export function logText(log: Outline, events: readonly LoggedEvent[], assets: Assets | undefined): string {
  const writer = new LogWriter(log, assetsNamedBy(log.start.pinned.content).length > 0);
  return writer.header + writer.linesOf(events, writer.assetsShownBy(events), assets);
}

/** Content comes before the first event that names it, and an asset before the first that shows it. */
class LogWriter {
  readonly header: string;
  readonly #log: Outline;
  readonly #shown: ShownAssets | undefined;
  readonly #contentsWritten = new Set<string>();

  constructor(log: Outline, namesAssets: boolean) {
    const { start, save, length } = log;
    const turnlog = namesAssets ? LOG_FORMAT : 1;
    this.header = lineOf({ turnlog, game: start.game.id, save, events: length });
    this.#log = log;
    this.#shown = namesAssets ? new ShownAssets(log) : undefined;
  }

  /** The names of the assets that come before each of the next events. */
  assetsShownBy(events: readonly LoggedEvent[]): Map<LoggedEvent, string[]> {
    const shown = this.#shown;
    return new Map(shown && events.map((event) => [event, shown.firstAt(event)]));
  }

  linesOf(events: readonly LoggedEvent[], shown: Map<LoggedEvent, string[]>, assets?: Assets): string {
    let text = "";
    for (const event of events) {
      const hash = contentNamedBy(event);
      if (hash !== undefined && !this.#contentsWritten.has(hash)) {
        this.#contentsWritten.add(hash);
        text += lineOf({ hash, content: this.#log.contentOf(hash).content });
      }
      for (const asset of shown.get(event) ?? []) {
        if (assets?.has(asset)) text += lineOf({ asset, uri: assets.get(asset) });
      }
      const { revision, type, data, metadata } = event;
      text += lineOf({ revision, type, data, metadata });
    }
    return text;
  }
}

function lineOf(record: object): string {
  return `${printableJson(record)}\n`;
}
