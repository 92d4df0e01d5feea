import { useEffect, useState } from "preact/hooks";
import type { Appended, Failure, LiveMessage, ServerStatus, Topic } from "../../../wire/protocol.ts";
import { useBackend } from "./backend.tsx";
import { LOST } from "./reconnection.ts";

export interface Live {
  /** The last that was heard from the server, as far as it can still be true. */
  readonly status?: ServerStatus | undefined;
  /** Why the connection is down, while it is. */
  readonly trouble?: Failure | undefined;
  /** The trouble is that nobody answers, and not something that the server said. */
  readonly serverIsGone?: boolean;
  /** How often the topic has been said to have changed. */
  readonly changes: number;
}

/** A log in memory, which can grow. */
interface Followed {
  readonly end: { readonly revision: number };
  timeOf(revision: number): string | undefined;
  append(appended: Appended): void;
}

/** A save whose new events go to its timeline, or a topic whose changes are counted. */
interface Interest {
  readonly timeline?: Followed | undefined;
  readonly saveId?: string | undefined;
  readonly topic?: Topic;
}

/** Keeps a connection to the back end for as long as the page is on show. */
export function useLive({ timeline, saveId, topic }: Interest): Live {
  const backend = useBackend();
  const [live, setLive] = useState<Live>({ changes: 0 });
  useEffect(
    () =>
      backend.listen(
        () => ({
          follow:
            saveId && timeline
              ? {
                  save: saveId,
                  from: timeline.end.revision + 1,
                  seen: timeline.timeOf(timeline.end.revision),
                }
              : undefined,
          topic,
        }),
        (message) => {
          if (message.event === "appended") timeline?.append(message.data);
          else setLive((now) => afterHearing(now, message));
        },
      ),
    [timeline, saveId, topic],
  );
  return live;
}

function afterHearing(live: Live, message: Exclude<LiveMessage, { event: "appended" }>): Live {
  const { status, changes } = live;
  switch (message.event) {
    case "status":
      return { status: message.data, changes };
    case "changed":
      return { ...live, changes: changes + 1 };
    case "failure":
      // Nobody is left to hold the game, but a terminal that said goodbye has still left on purpose.
      return {
        status: status?.handover?.holder === "nobody" ? status : undefined,
        trouble: message.data,
        serverIsGone: message.data === LOST,
        changes,
      };
  }
}
