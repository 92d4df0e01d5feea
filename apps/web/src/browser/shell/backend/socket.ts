/**
 * The page's standing connection. It is a WebSocket, because a browser opens only six ordinary connections to
 * a server, for all of its windows together.
 */

import type { Interest } from "../../../wire/backend.ts";
import type { Failure, LiveMessage } from "../../../wire/protocol.ts";
import { queryOf } from "../../../wire/route.ts";
import { announceReconnection, LOST, RETRY_MILLISECONDS } from "./reconnection.ts";
import { refusalOf, request } from "./request.ts";
import { onNewToken, token } from "./settings.ts";

/** The loss of the server is heard as a `failure` too. */
export function stayConnected(interest: () => Interest, hear: (message: LiveMessage) => void): () => void {
  let attempt = new AbortController();
  let troubled = false;

  const restart = (): AbortSignal => {
    attempt.abort();
    attempt = new AbortController();
    return attempt.signal;
  };
  const fail = (trouble: Failure): void => {
    troubled = true;
    hear({ event: "failure", data: trouble });
    const signal = restart();
    // Browsers put off each new WebSocket for longer after a failed one, so a plain request goes first.
    const retry = (): unknown =>
      signal.aborted ||
      request("api/packs").then(
        () => signal.aborted || connect(),
        (error: unknown) => signal.aborted || fail(refusalOf(error) ?? LOST),
      );
    setTimeout(retry, RETRY_MILLISECONDS);
  };
  const receive = ({ data }: MessageEvent): void => {
    const message: LiveMessage = JSON.parse(data);
    if (message.event === "failure") {
      fail(message.data);
      return;
    }
    hear(message);
    if (troubled) announceReconnection();
    troubled = false;
  };
  const connect = (): void => {
    const signal = restart();
    const { follow, topic } = interest();
    const address = new URL(`api/socket${queryOf({ ...follow, topic, token: token() })}`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.addEventListener("message", receive, { signal });
    socket.addEventListener("close", () => fail(LOST), { signal });
    signal.addEventListener("abort", () => {
      // Browsers report closing a socket that has not opened yet as an error.
      if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener("open", () => socket.close());
      else socket.close();
    });
  };

  connect();
  const stopListening = onNewToken(connect);
  return () => {
    stopListening();
    attempt.abort();
  };
}
