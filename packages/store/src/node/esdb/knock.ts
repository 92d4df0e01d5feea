import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { connect as connectSecurely } from "node:tls";
import type { EndPoint } from "@eventstore/db-client";
import type { Settings } from "./settings.ts";

/** How long a node has before the next one is tried beside it. */
const HEAD_START_MILLISECONDS = 250;

/**
 * The first endpoint that takes a connection, in their order. gRPC cannot abandon a connection that is still being
 * made, and a silent host would keep the process alive for minutes, so it is only given one that has just answered.
 */
export async function knock({ endpoints, tls }: Settings, signal: AbortSignal): Promise<EndPoint> {
  const sockets: Socket[] = [];
  const answers: Promise<EndPoint>[] = [];
  try {
    for (const endpoint of endpoints) {
      signal.throwIfAborted();
      const socket = socketTo(endpoint, tls).on("error", () => undefined);
      sockets.push(socket);
      answers.push(once(socket, tls ? "secureConnect" : "connect", { signal }).then(() => endpoint));
      const early = await Promise.race([
        Promise.any(answers).catch(() => undefined),
        sleep(HEAD_START_MILLISECONDS, undefined, { ref: false }),
      ]);
      if (early) return early;
    }
    return await Promise.any(answers);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
}

function socketTo({ address, port }: EndPoint, tls: Settings["tls"]): Socket {
  const host = address.replace(/^\[|\]$/g, "");
  if (!tls) return connect({ host, port });
  return connectSecurely({
    host,
    port,
    ...tls,
    servername: isIP(host) ? undefined : host,
    ALPNProtocols: ["h2"],
  });
}
