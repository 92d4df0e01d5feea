/** The requests whose answers grow with the store. */
import { toId, writeLog } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import type { SaveListing } from "@turnlog/saves";
import type { Context } from "hono";
import { checkLogSize, SAVE_ID_HEADER, TOTAL_HEADER } from "../protocol.ts";
import { queryOf, REQUESTS } from "./requests.ts";
import type { Services } from "./services.ts";

const LOG_TYPE = { "Content-Type": "application/jsonl; charset=utf-8" };

export async function sendSaves(context: Context, { index }: Services): Promise<Response> {
  const { search = "", offset = 0, limit = Number.POSITIVE_INFINITY } = queryOf(context, REQUESTS.saves);
  const words = search.split(/\s+/).filter(Boolean).map(toId);
  const found = (await index.list()).filter((save) => words.every((word) => textOf(save).includes(word)));
  context.header(TOTAL_HEADER, String(found.length));
  return context.json(found.slice(offset, offset + limit));
}

function textOf({ name, game, summary }: SaveListing): string {
  return toId([name, game, currentGames.find(({ id }) => id === game)?.title, summary].join(" "));
}

/**
 * A log is read twice, and never held. The first reading finds damage and excess while there is still time to
 * say so, where the second could only break off the download.
 */
export async function sendLog(context: Context, { library }: Services): Promise<Response> {
  const source = queryOf(context, REQUESTS.log);
  if (source.kind === "file")
    return context.body(streamOf(library.heldFile(source.name).values()), 200, LOG_TYPE);
  const id = source.kind === "save" ? (await library.saves.catalogue.get(source.name)).id : undefined;
  const open = await library.find({ ...source, id });
  const log = await open();
  let size = 0;
  for await (const text of writeLog(log)) {
    size += text.length;
    checkLogSize(size, log.save);
  }
  context.header(SAVE_ID_HEADER, id);
  return context.body(streamOf(writeLog(await open())), 200, LOG_TYPE);
}

function streamOf(pieces: AsyncIterator<string> | Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}
