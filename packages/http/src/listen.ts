import { once } from "node:events";
import type { Server } from "node:http";
import { isIPv6 } from "node:net";
import { hostname } from "node:os";
import { codeOf, messageOf, TurnlogError } from "@turnlog/core";

const ANY_FREE_PORT = 0;

/** Returns the port. With none that is `wanted`, it takes the usual one, or any free one when that is taken. */
export async function listen(
  server: Server,
  host: string,
  wanted: number | undefined,
  usual: number,
): Promise<number> {
  const port = wanted ?? usual;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (wanted === undefined && codeOf(error) === "EADDRINUSE")
      return listen(server, host, ANY_FREE_PORT, usual);
    throw cannotListen(error, host, port);
  }
  const address = server.address();
  return typeof address === "object" && address !== null ? address.port : port;
}

function cannotListen(cause: unknown, host: string, port: number): TurnlogError {
  const anotherPort = "Choose another with --port, or leave it out to get a free one.";
  switch (codeOf(cause)) {
    case "EADDRINUSE":
      return new TurnlogError(`Port ${port} is already in use.`, { nextStep: anotherPort, cause });
    case "EACCES":
      return new TurnlogError(`You are not allowed to use port ${port}.`, { nextStep: anotherPort, cause });
    default:
      return new TurnlogError(`Cannot listen on "${host}": ${messageOf(cause)}.`, {
        nextStep: "Give --host an address of this machine, or leave it out.",
        cause,
      });
  }
}

/** The host as a URL names it. */
export function nameFor(host: string): string {
  if (host === "0.0.0.0" || host === "::") return hostname();
  return isIPv6(host) ? `[${host}]` : host;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
