/** A standing connection: the server's status, and the events of one save or the changes of one topic. */
import { setTimeout as sleep } from "node:timers/promises";
import { upgradeWebSocket } from "@hono/node-server";
import { queryOf } from "@turnlog/http";
import type { SaveEntry } from "@turnlog/saves";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { LiveMessage, Topic } from "../protocol.ts";
import { appendedOf } from "./appended.ts";
import type { Guarded } from "./guard.ts";
import { asksForWebSocket } from "./http-server.ts";
import { failureOf, Rejection } from "./rejection.ts";
import { type Asked, REQUESTS } from "./requests.ts";
import { assertSameHistory } from "./same-history.ts";
import type { Services } from "./services.ts";

/** How often a connection looks for a change of its topic, or for the removal of its save. */
const POLL_MILLISECONDS = 400;

interface LiveRequest {
  readonly writable: boolean;
  readonly follow: Asked<"follow"> | undefined;
  readonly topic: Topic | undefined;
}

interface Listener {
  send(message: LiveMessage): Promise<void> | void;
  /** Aborted by whichever end leaves first. */
  readonly gone: AbortController;
}

export function liveEvents(context: Context<Guarded>, services: Services): Response {
  const request = liveRequestOf(context);
  return streamSSE(context, (stream) => {
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    const send = ({ event, data }: LiveMessage): Promise<void> =>
      stream.writeSSE({ event, data: JSON.stringify(data) });
    return feed(request, { send, gone }, services);
  });
}

export function liveSocket(context: Context<Guarded>, services: Services): Promise<Response> {
  if (!asksForWebSocket(context.req.header("Upgrade"))) {
    throw new Rejection(
      400,
      "This address takes only a WebSocket.",
      "/api/live has the same as server-sent events.",
    );
  }
  const request = liveRequestOf(context);
  const gone = new AbortController();
  return upgradeWebSocket(context, {
    async onOpen(_, socket) {
      await feed(request, { send: (message) => socket.send(JSON.stringify(message)), gone }, services);
      socket.close();
    },
    onClose: () => gone.abort(),
  });
}

function liveRequestOf(context: Context<Guarded>): LiveRequest {
  const { save, topic } = queryOf(context, REQUESTS.live);
  const follow = save === undefined ? undefined : queryOf(context, REQUESTS.follow);
  return { writable: context.get("writable"), follow, topic };
}

async function feed(
  { writable, follow, topic }: LiveRequest,
  listener: Listener,
  services: Services,
): Promise<void> {
  const { library, handover, command } = services;
  const { send, gone } = listener;
  try {
    const save = follow && (await library.saveWithId(follow.save));
    if (save) await assertSameHistory(library.saves, save, follow.from - 1, follow.seen);
    const resume = save ? command("play", "--save", save.name) : null;
    const sendStatus = (): unknown =>
      send({ event: "status", data: { writable, handover: handover.status, resume } });
    if (gone.signal.aborted) return;
    handover.on("change", sendStatus);
    gone.signal.addEventListener("abort", () => handover.off("change", sendStatus));
    if (save) handover.watch(save.id, gone.signal);
    await sendStatus();
    await Promise.all([
      save && follow && sendEvents(save, follow.from, listener, services),
      pollForChanges(save, topic, listener, services),
    ]);
  } catch (error) {
    if (!gone.signal.aborted) await send({ event: "failure", data: failureOf(error) });
  } finally {
    gone.abort();
  }
}

async function sendEvents(
  save: SaveEntry,
  from: number,
  { send, gone }: Listener,
  { library: { saves } }: Services,
): Promise<void> {
  for await (const events of saves.follow(save, from, gone.signal)) {
    await send({ event: "appended", data: await appendedOf(saves, events) });
  }
}

/** The first poll always reports a change, since one may have come between a page's loading and its connecting. */
async function pollForChanges(
  save: SaveEntry | undefined,
  topic: Topic | undefined,
  { send, gone: { signal } }: Listener,
  { library, index, dexes }: Services,
): Promise<void> {
  for (let told: number | undefined; ; await sleep(POLL_MILLISECONDS, undefined, { signal })) {
    if (save) await library.saveWithId(save.id);
    if (topic === undefined) continue;
    const version = topic === "packs" ? dexes.version() : (await index.versions())[topic];
    if (version !== told) await send({ event: "changed", data: { topic } });
    told = version;
  }
}
