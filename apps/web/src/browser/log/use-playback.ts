import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Frame, frameAt } from "./frame.ts";
import type { Timeline } from "./timeline.ts";

/** A page that follows a save skips to its end when it is further behind than this, as with a bot. */
const MOST_EVENTS_BEHIND = 40;

interface Position {
  readonly at: number;
  /** The timeline's last revision, as far as this position has heard. */
  readonly end: number;
  /** `following` plays too, but was started by new events and not by the user. */
  readonly motion: "paused" | "playing" | "following";
  /** How often it has moved other than one event forwards. What is keyed by this starts afresh on a jump. */
  readonly jumps: number;
}

export interface Playback extends Position {
  readonly frame: Frame;
  /** Pauses there. */
  seek(revision: number | ((from: number) => number)): void;
  toggle(): void;
}

export function usePlayback(timeline: Timeline, start: () => number, speed: number): Playback {
  const [position, setPosition] = useState<Position>(() => {
    const end = timeline.end.revision;
    return { at: Math.min(start(), end), end, motion: "paused", jumps: 0 };
  });
  const frame = useMemo(() => frameAt(timeline, position.at), [timeline, position.at]);

  useLayoutEffect(
    () => timeline.onAppend(() => setPosition((now) => grownTo(now, timeline.end.revision))),
    [timeline],
  );
  useEffect(() => {
    if (position.motion === "paused") return undefined;
    const timer = setTimeout(() => setPosition(ticked), frame.duration / speed);
    return () => clearTimeout(timer);
  }, [position.motion, frame, speed]);

  return {
    ...position,
    frame,
    seek: (to) => setPosition((now) => movedTo(now, typeof to === "number" ? to : to(now.at), "paused")),
    toggle: () => setPosition(toggled),
  };
}

function movedTo(now: Position, revision: number, motion: Position["motion"]): Position {
  const at = Math.max(0, Math.min(revision, now.end));
  const jumps = at === now.at || at === now.at + 1 ? now.jumps : now.jumps + 1;
  return { ...now, at, jumps, motion: at === now.end ? "paused" : motion };
}

function ticked(now: Position): Position {
  return now.motion === "paused" ? now : movedTo(now, now.at + 1, now.motion);
}

function toggled(now: Position): Position {
  if (now.motion !== "paused") return { ...now, motion: "paused" };
  return movedTo(now, now.at === now.end ? 0 : now.at + 1, "playing");
}

function grownTo(now: Position, end: number): Position {
  if (end === now.end) return now;
  const grown = { ...now, end };
  const waiting = now.at === now.end;
  if (!waiting && now.motion !== "following") return grown;
  if (end - now.at > MOST_EVENTS_BEHIND) return movedTo(grown, end, "paused");
  return waiting ? movedTo(grown, now.at + 1, "following") : grown;
}
