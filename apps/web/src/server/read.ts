/** The requests whose answers grow with the store. */
import { constants, createGunzip } from "node:zlib";
import { queryOf } from "@turnlog/http";
import type { Context } from "hono";
import { stream } from "hono/streaming";
import { findSaves } from "../service/find-saves.ts";
import { FORK_HEADER, SAVE_ID_HEADER, TOTAL_HEADER } from "../wire/protocol.ts";
import { REQUESTS } from "../wire/requests.ts";
import { packLog } from "./packed-log.ts";
import type { ServerServices } from "./services.ts";

export async function sendSaves(context: Context, services: ServerServices): Promise<Response> {
  const { saves, total } = await findSaves(services, queryOf(context, REQUESTS.saves));
  context.header(TOTAL_HEADER, String(total));
  return context.json(saves);
}

/**
 * A log is read whole before it is sent, so that a damaged save gives its own message and not a broken download.
 * Meanwhile it is held gzipped, which takes a small part of the memory.
 */
export async function sendLog(context: Context, { library }: ServerServices): Promise<Response> {
  const source = queryOf(context, REQUESTS.log);
  if (source.kind === "file") return sendText(context, library.heldFile(source.name));
  const { log, saveId, isFork } = await library.open(source);
  const packed = await packLog(log, { level: constants.Z_BEST_SPEED });
  context.header(SAVE_ID_HEADER, saveId);
  if (isFork) context.header(FORK_HEADER, "true");
  return sendText(context, createGunzip().end(packed));
}

function sendText(context: Context, pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Response {
  context.header("Content-Type", "application/jsonl; charset=utf-8");
  return stream(context, async (body) => {
    for await (const piece of pieces) await body.write(piece);
  });
}
