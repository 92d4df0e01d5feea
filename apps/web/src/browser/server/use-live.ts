import { useEffect, useRef, useState } from "preact/hooks";
import type { Failure, ServerStatus } from "../../protocol.ts";
import { queryOf } from "../../route.ts";
import type { Timeline } from "../log/timeline.ts";

const RETRY_MILLISECONDS = 1000;

export interface Live {
  /** The last that was heard from the server. */
  readonly status?: ServerStatus | undefined;
  /** Why the connection is down, while it is. */
  readonly trouble?: Failure | undefined;
}

interface Followed {
  readonly timeline: Timeline;
  readonly saveId: string;
}

const LOST: Failure = { error: "The server is gone.", nextStep: "This page will reconnect when it is back." };

/** Keeps a connection to the server, and appends a followed save's new events to its timeline. */
export function useLive(followed: Followed | undefined, onReconnect: () => void): Live {
  const [live, setLive] = useState<Live>({});
  const reconnected = useRef(onReconnect);
  reconnected.current = onReconnect;

  useEffect(() => {
    let stream: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let status: ServerStatus | undefined;
    let away = false;
    const disconnect = (): void => {
      stream?.close();
      clearTimeout(retry);
      stream = undefined;
    };
    // An `EventSource` would retry by itself, but from the revision at which it first asked.
    const fail = (trouble: Failure): void => {
      disconnect();
      away = true;
      setLive((now) => ({ ...now, trouble }));
      retry = setTimeout(connect, RETRY_MILLISECONDS);
    };
    const connect = (): void => {
      disconnect();
      const from = followed && followed.timeline.end.revision + 1;
      stream = new EventSource(`api/live${queryOf({ save: followed?.saveId, from })}`);
      stream.addEventListener("status", ({ data }) => {
        status = JSON.parse(data);
        setLive({ status });
        if (away) reconnected.current();
        away = false;
      });
      stream.addEventListener("appended", ({ data }) => followed?.timeline.append(JSON.parse(data)));
      stream.addEventListener("failure", ({ data }) => fail(JSON.parse(data)));
      stream.addEventListener("error", () => fail(LOST));
    };
    // A browser allows six connections to a server, so a hidden tab gives its own up, unless a terminal needs it.
    const suitVisibility = (): void => {
      const needed = !document.hidden || (followed && status?.handover?.save === followed.saveId);
      away ||= !needed;
      if (!needed) disconnect();
      else if (!stream) connect();
    };
    suitVisibility();
    document.addEventListener("visibilitychange", suitVisibility);
    return () => {
      document.removeEventListener("visibilitychange", suitVisibility);
      disconnect();
    };
  }, [followed?.timeline, followed?.saveId]);

  return live;
}
