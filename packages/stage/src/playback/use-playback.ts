import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Frame, readingTimeOf } from "./frame.ts";
import { type Page, pageAfter } from "./pages.ts";
import {
  grownTo,
  isMoving,
  movedTo,
  type Playhead,
  skippedTo,
  startingAt,
  ticked,
  timePerEvent,
  toggled,
  turned,
} from "./playhead.ts";

const LIVE_LAG_MILLISECONDS = 900;
/** An event that is overdue by this much is no longer live. */
const LATE_MILLISECONDS = 1000;
/** Following outlasts the gap between two answers, or the Pause button would turn into Play under the finger. */
const LULL_MILLISECONDS = 3000;
const TOP_SPEED = 60;

/** Somebody who is playing waits for every animation, so they run faster than in a replay. */
export const PLAYER_SPEED = 1.4;
/** Time enough to act out the longest of their own answers without hurrying. */
export const PLAYER_LAG_MILLISECONDS = 6000;

/** Frames numbered from 0, to which more may be added: a log's, or those that a server sends ready-made. */
export interface Frames {
  readonly end: { readonly revision: number };
  frameAt(revision: number): Frame;
  /** Returns the function that stops listening. */
  onAppend(listener: () => void): () => void;
}

export interface Playback extends Playhead {
  readonly frame: Frame;
  /** How fast the frame is acted out: as asked, or faster to keep up. */
  readonly speed: number;
  /** Events have come faster than they can be drawn. */
  readonly late: boolean;
  /** The page that has been begun and not yet turned. */
  readonly page: Page | undefined;
  /** The whole page is on show, and playback waits for `goOn`. */
  readonly isHeld: boolean;
  /** Something is still to be shown or read. */
  readonly isActing: boolean;
  /** Turns the page that is held, or else skips to the next one or to the end. */
  goOn(): void;
  /** Pauses there. */
  seek(revision: number | ((from: number) => number)): void;
  toggle(): void;
}

interface Pacing {
  readonly lag?: number;
  /** Lines that hold wait for their reader. */
  readonly holds?: boolean;
  /** Whether the question at the end is about what was said last, which then needs no tap of its own. */
  readonly isAskedAbout?: () => boolean;
}

/** From the end it follows what is appended, and hurries to show each event within `lag`. */
export function usePlayback(
  frames: Frames,
  start: () => number,
  speed: number,
  { lag = LIVE_LAG_MILLISECONDS, holds = false, isAskedAbout = () => false }: Pacing = {},
): Playback {
  const [position, setPosition] = useState(() => startingAt(start(), frames.end.revision));
  const { at, end, motion, arrivals, rested, read } = position;
  const frame = useMemo(() => frames.frameAt(at), [frames, at]);
  const page = useMemo(
    () => (holds ? pageAfter(read, end, (revision) => frames.frameAt(revision), isAskedAbout) : undefined),
    [frames, holds, read, end],
  );
  const stop = page?.needsTap ? page.to : undefined;
  const isHeld = stop !== undefined && at >= stop;
  const shownAt = useMemo(() => performance.now(), [frame, motion]);
  // Where no speech waits for a tap, each stays for as long as it takes to read.
  const duration = holds ? frame.duration : Math.max(frame.duration, readingTimeOf(frame));
  const stay = Math.min(duration / speed, timePerEvent(position, shownAt));

  useLayoutEffect(() => {
    const hear = (): void => {
      const arrival = { end: frames.end.revision, due: performance.now() + lag };
      setPosition((now) => grownTo(now, arrival));
    };
    hear();
    return frames.onAppend(hear);
  }, [frames, lag]);

  const wait = at === end ? LULL_MILLISECONDS : rested ? 0 : stay;
  // An effect runs after the paint, so even an event with no time to stay is drawn.
  useEffect(() => {
    if (!isMoving(position) || isHeld) return undefined;
    const tick = (): void => setPosition((now) => (now.at === at ? ticked(now) : now));
    const timer = setTimeout(tick, shownAt + wait - performance.now());
    return () => clearTimeout(timer);
  }, [shownAt, wait, at, isHeld]);

  return {
    ...position,
    frame,
    speed: Math.min(TOP_SPEED, duration / stay),
    late: shownAt > (arrivals[0]?.due ?? shownAt) + LATE_MILLISECONDS,
    page: page && at >= page.from ? page : undefined,
    isHeld,
    isActing: at < end || isHeld,
    goOn() {
      const due = performance.now() + lag;
      setPosition((now) => (isHeld ? turned(now, due) : skippedTo(now, stop ?? now.end)));
    },
    seek: (to) => setPosition((now) => movedTo(now, typeof to === "number" ? to : to(now.at), "paused")),
    toggle: () => setPosition(toggled),
  };
}
