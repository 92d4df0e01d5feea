/** A standing connection: the server's status, and the events of one save or the changes of one topic. */
import { upgradeWebSocket } from "@hono/node-server";
import { asksForWebSocket, queryOf } from "@turnlog/http";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { feed, type Listener } from "../service/feed.ts";
import type { Interest } from "../wire/backend.ts";
import type { LiveMessage } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";
import { REQUESTS } from "../wire/requests.ts";
import type { Guarded } from "./guard.ts";
import type { ServerServices } from "./services.ts";

interface LiveRequest extends Interest {
  readonly writable: boolean;
}

export function liveEvents(context: Context<Guarded>, services: ServerServices): Response {
  const request = liveRequestOf(context);
  return streamSSE(context, (stream) => {
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    const send = ({ event, data }: LiveMessage): Promise<void> =>
      stream.writeSSE({ event, data: JSON.stringify(data) });
    return feedWithStatus(request, { send, gone }, services);
  });
}

export function liveSocket(context: Context<Guarded>, services: ServerServices): Promise<Response> {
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
      await feedWithStatus(
        request,
        { send: (message) => socket.send(JSON.stringify(message)), gone },
        services,
      );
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

function feedWithStatus(request: LiveRequest, listener: Listener, services: ServerServices): Promise<void> {
  const { handover, command } = services;
  const { signal } = listener.gone;
  return feed(services, request, listener, (save) => {
    const resume = save ? command("play", "--save", save.name) : null;
    const sendStatus = (): unknown =>
      listener.send({
        event: "status",
        data: { writable: request.writable, handover: handover.status, resume },
      });
    handover.on("change", sendStatus);
    signal.addEventListener("abort", () => handover.off("change", sendStatus));
    if (save) handover.watch(save.id, signal);
    return sendStatus();
  });
}
