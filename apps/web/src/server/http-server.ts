import { Server } from "node:http";
import { createAdaptorServer } from "@hono/node-server";
import { UpgradesOnlyToWebSocket } from "@turnlog/http";
import { WebSocketServer } from "ws";

/** A page only listens on its socket, so whatever comes in on one can be tiny. */
const LONGEST_MESSAGE_BYTES = 128;

/** Node's server around an app, with WebSockets. `hangUp` ends every connection of either kind. */
export function httpServerFor(fetch: Parameters<typeof createAdaptorServer>[0]["fetch"]): {
  server: Server;
  hangUp(): void;
} {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE_BYTES });
  const server = createAdaptorServer({
    fetch,
    overrideGlobalObjects: false,
    serverOptions: { IncomingMessage: UpgradesOnlyToWebSocket },
    websocket: { server: sockets },
  });
  if (!(server instanceof Server)) throw new TypeError("The adaptor made no HTTP/1 server.");
  return {
    server,
    hangUp() {
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
