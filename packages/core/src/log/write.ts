import { contentNamedBy, type LoggedEvent } from "../engine-events.ts";
import { printableJson } from "../json.ts";
import { LOG_FORMAT, type Log } from "./log.ts";

type Outline = Omit<Log, "pages">;

/** The log as JSON Lines, in pieces that each end with a newline. */
export async function* writeLog(log: Log): AsyncGenerator<string> {
  yield headerOf(log);
  const written = new Set<string>();
  for await (const page of log.pages) yield linesOf(page, log, written);
}

/** The same for events that are all at hand. */
export function logText(log: Outline, events: readonly LoggedEvent[]): string {
  return headerOf(log) + linesOf(events, log, new Set());
}

function headerOf({ start, save, length }: Outline): string {
  return `${printableJson({ turnlog: LOG_FORMAT, game: start.game.id, save, events: length })}\n`;
}

/** Content comes before the first event that names it. `written` holds the hashes of what has. */
function linesOf(events: readonly LoggedEvent[], log: Outline, written: Set<string>): string {
  let text = "";
  for (const event of events) {
    const hash = contentNamedBy(event);
    if (hash !== undefined && !written.has(hash)) {
      written.add(hash);
      text += `${printableJson({ hash, content: log.contentOf(hash).content })}\n`;
    }
    const { revision, type, data, metadata } = event;
    text += `${printableJson({ revision, type, data, metadata })}\n`;
  }
  return text;
}
