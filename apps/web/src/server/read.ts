/** The requests whose answers grow with the store. */
import { constants, createGunzip } from "node:zlib";
import { newestOfEach, type Registry, toId } from "@turnlog/core";
import { queryOf } from "@turnlog/http";
import type { SaveListing } from "@turnlog/saves";
import type { Context } from "hono";
import { stream } from "hono/streaming";
import { packLog } from "../packed-log.ts";
import { SAVE_ID_HEADER, TOTAL_HEADER } from "../protocol.ts";
import { REQUESTS } from "./requests.ts";
import type { Services } from "./services.ts";

export async function sendSaves(context: Context, { index, library }: Services): Promise<Response> {
  const { search = "", offset = 0, limit = Number.POSITIVE_INFINITY } = queryOf(context, REQUESTS.saves);
  const words = search.split(/\s+/).filter(Boolean).map(toId);
  const games = newestOfEach(library.saves.games);
  const found = (await index.list()).filter((save) =>
    words.every((word) => textOf(save, games).includes(word)),
  );
  context.header(TOTAL_HEADER, String(found.length));
  return context.json(found.slice(offset, offset + limit));
}

function textOf({ name, game, summary }: SaveListing, games: Registry): string {
  return toId([name, game, games.find(({ id }) => id === game)?.title, summary].join(" "));
}

/**
 * A log is read whole before it is sent, so that a damaged save gives its own message and not a broken download.
 * Meanwhile it is held gzipped, which takes a small part of the memory.
 */
export async function sendLog(context: Context, { library }: Services): Promise<Response> {
  const source = queryOf(context, REQUESTS.log);
  if (source.kind === "file") return sendText(context, library.heldFile(source.name));
  const id = source.kind === "save" ? (await library.saves.catalogue.get(source.name)).id : undefined;
  const open = await library.find({ ...source, id });
  const packed = await packLog(await open(), { level: constants.Z_BEST_SPEED });
  context.header(SAVE_ID_HEADER, id);
  return sendText(context, createGunzip().end(packed));
}

function sendText(context: Context, pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Response {
  context.header("Content-Type", "application/jsonl; charset=utf-8");
  return stream(context, async (body) => {
    for await (const piece of pieces) await body.write(piece);
  });
}
