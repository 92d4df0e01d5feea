import { once } from "node:events";
import { connect, isIP } from "node:net";
import { connect as connectSecurely } from "node:tls";
import type { EndPoint } from "@eventstore/db-client";
import type { Settings } from "./settings.ts";

/**
 * The first endpoint that takes a connection. gRPC cannot abandon a connection that is still being made, and a
 * silent host would keep the process alive for minutes, so it is only given a host that has just answered.
 */
export async function knock({ endpoints, tls }: Settings, signal: AbortSignal): Promise<EndPoint> {
  const attempts = endpoints.map((endpoint) => {
    const target = { host: endpoint.address.replace(/^\[|\]$/g, ""), port: endpoint.port };
    const servername = isIP(target.host) ? undefined : target.host;
    const socket = tls
      ? connectSecurely({ ...target, ...tls, servername, ALPNProtocols: ["h2"] })
      : connect(target);
    const answered = once(socket, tls ? "secureConnect" : "connect", { signal }).then(() => endpoint);
    return { socket: socket.on("error", () => undefined), answered };
  });
  try {
    return await Promise.any(attempts.map(({ answered }) => answered));
  } finally {
    for (const { socket } of attempts) socket.destroy();
  }
}
