import {
  type GameCommand,
  type Line,
  line,
  type Prompt,
  promptAt,
  type Reading,
  type ReservedKeys,
} from "@turnlog/core";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { HandoverStatus, Place } from "../../protocol.ts";
import { menuAfter, questionAt } from "../../submenus.ts";
import type { Timeline } from "../log/timeline.ts";
import type { Playback } from "../log/use-playback.ts";
import { handOver, sendCommand } from "../server/api.ts";
import { navigate } from "../ui/address.ts";

interface Table {
  readonly timeline: Timeline;
  readonly saveId: string;
  readonly playback: Playback;
  readonly handover: HandoverStatus | undefined;
  readonly resume: string | null | undefined;
}

interface Asking extends Place {
  /** What a query or a slip was answered with. */
  readonly reply?: readonly Line[];
  readonly error?: unknown;
}

export interface Answering {
  readonly prompt: Prompt<GameCommand>;
  readonly place: Place;
  readonly reply: readonly Line[];
  readonly error: unknown;
  /** The last answer is still being acted out, and its question is still on show. */
  readonly waiting: boolean;
  readonly reservedKeys: ReservedKeys | undefined;
  act(reading: Reading<GameCommand>): void;
}

/** The question on show, and what each kind of answer does to it. */
export function useAnswering({ timeline, saveId, playback, handover, resume }: Table): Answering {
  const { at, end, seek } = playback;
  const [asking, setAsking] = useState<Asking>({ revision: end, menu: [] });
  const sending = useRef(false);
  const waiting = at < end;

  // The next question would give away how a turn ends, so it waits until that has been shown.
  const {
    revision,
    menu,
    reply = [],
    error,
  }: Asking = waiting || asking.revision === end ? asking : { revision: end, menu: [] };
  useLayoutEffect(
    () => setAsking((now) => (now.revision === revision ? now : { revision, menu })),
    [revision],
  );
  useLayoutEffect(() => {
    if (handover?.holder !== "browser" || handover.revision !== end) return;
    seek(end);
    setAsking({ revision: end, menu: handover.menu });
  }, [handover?.holder, handover?.revision === end]);

  const top = useMemo(() => promptAt(timeline.headAt(revision)), [timeline, revision]);
  const prompt = top.kind === "over" ? top : questionAt(top, menu);
  const place = { revision, menu };
  const tell = (...lines: readonly Line[]): void => setAsking({ ...place, reply: lines });

  const send = async (request: () => Promise<void>): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    try {
      await request();
    } catch (failure) {
      setAsking((now) => ({ ...now, reply: [], error: failure }));
    } finally {
      sending.current = false;
    }
  };

  const act = (reading: Reading<GameCommand>): unknown => {
    if (handover && handover.holder !== "browser") return undefined;
    if (waiting && reading.kind !== "view") return seek(end);
    switch (reading.kind) {
      case "command":
        return send(async () => timeline.append(await sendCommand(saveId, revision, reading.command)));
      case "query":
        return setAsking({ revision, menu: [], reply: reading.lines });
      case "submenu":
      case "back":
        return setAsking({ revision, menu: prompt.kind === "over" ? [] : menuAfter(prompt, menu, reading) });
      case "exit":
        return handover ? send(() => handOver(saveId, "nobody", place)) : navigate({ page: "home" });
      case "view":
        if (handover) return send(() => handOver(saveId, "console", place));
        return tell(
          line("No terminal is waiting for this game. To play it in one, run:"),
          line(resume ?? "", "strong"),
        );
      case "help":
        return tell(line("Click an answer or press its number. Press ? for the other keys.", "quiet"));
      case "unclear":
        return tell(line(reading.reason, "warning"));
    }
  };
  return { prompt, place, reply, error, waiting, reservedKeys: timeline.game.reservedKeys, act };
}
