import type { Server } from "node:http";
import { Rejection } from "@turnlog/online";
import { WebSocketServer } from "ws";
import { addressOf } from "../routes/caller.ts";
import { type RateLimits, REQUEST_LIMIT_BYTES } from "../routes/limits.ts";
import type { Settings } from "../site/site.ts";
import type { Sockets } from "./sockets.ts";

const PATH = "/showdown/websocket";
const TRY_AGAIN_LATER = 1013;

/** No cookie counts on a socket, so another site's page can do nothing with one that a stranger could not. */
export function takeSockets(server: Server, sockets: Sockets, limits: RateLimits, settings: Settings): void {
  new WebSocketServer({ server, path: PATH, maxPayload: REQUEST_LIMIT_BYTES })
    // It repeats the server's errors, which are handled there.
    .on("error", () => undefined)
    .on("connection", (socket, request) => {
      const address = addressOf(request, settings);
      try {
        sockets.welcome(socket, address, request.headers.origin !== undefined, limits.holdStream(address));
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        socket.on("error", () => undefined).close(TRY_AGAIN_LATER, error.message);
      }
    });
}
