import { contentNamedBy } from "../engine-events.ts";
import { printableJson } from "../json.ts";
import { LOG_FORMAT, type Log } from "./log.ts";

/** The log as JSON Lines, in pieces that each end with a newline. */
export async function* writeLog(log: Log): AsyncGenerator<string> {
  yield `${printableJson({ turnlog: LOG_FORMAT, game: log.start.game.id, save: log.save, events: log.length })}\n`;
  const written = new Set<string>();
  for await (const page of log.pages) {
    let text = "";
    for (const event of page) {
      const hash = contentNamedBy(event);
      if (hash !== undefined && !written.has(hash)) {
        written.add(hash);
        text += `${printableJson({ hash, content: log.contentOf(hash).content })}\n`;
      }
      const { revision, type, data, metadata } = event;
      text += `${printableJson({ revision, type, data, metadata })}\n`;
    }
    yield text;
  }
}
