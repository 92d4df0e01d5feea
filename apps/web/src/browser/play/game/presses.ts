/**
 * The one guard against a turn by accident: a press answers only a question that was open before it began.
 *
 * A double click, a double tap, a key struck twice and a key held down are each one press, which began with its
 * first stroke. Times are those at which the input happened, not those at which the page got round to it, so a
 * slow machine and a fast one agree.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

/** The usual limit of a double click. */
const DOUBLE_MILLISECONDS = 500;
/** How far apart the two taps of one finger may land. */
const DOUBLE_PIXELS = 24;

interface Press {
  /** A key, or where the pointer was. */
  readonly input: string | { readonly x: number; readonly y: number };
  readonly began: number;
  /** Shared by all the presses of somebody who keeps hitting one key or spot without a pause. */
  readonly run: { lastStroke: number; skips: boolean };
}

let latest: Press = { input: "", began: 0, run: { lastStroke: 0, skips: false } };
/** The last stroke may yet turn into a click, which is then no press of its own. */
let clickIsDue = false;
/** The focus is where the last answer left it. */
let focusIsLeftOver = false;

/** Listens from the page's start, since the first half of a double click may be what opens a game. */
export function followPresses(): void {
  const early = { capture: true };
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, timeStamp }) => {
      strike({ x, y }, timeStamp);
      clickIsDue = true;
    },
    early,
  );
  addEventListener(
    "keydown",
    ({ key, repeat, timeStamp }) => {
      if (!repeat) strike(key, timeStamp);
      clickIsDue = key === "Enter" || key === " ";
    },
    early,
  );
  // A screen reader or voice control clicks with neither key nor pointer.
  addEventListener(
    "click",
    ({ timeStamp }) => {
      if (!clickIsDue) strike("click", timeStamp);
      clickIsDue = false;
    },
    early,
  );
  addEventListener("focusin", () => {
    focusIsLeftOver = false;
  });
}

function strike(input: Press["input"], at: number): void {
  const follows = (time: number): boolean => at - time < DOUBLE_MILLISECONDS && isSame(input, latest.input);
  const run = follows(latest.run.lastStroke) ? latest.run : { lastStroke: at, skips: false };
  run.lastStroke = at;
  if (!follows(latest.began)) latest = { input, began: at, run };
}

/** Whoever taps through a story must not answer the question that opens under their finger, until they pause. */
export function noteSkip(): void {
  latest.run.skips = true;
}

function isSame(a: Press["input"], b: Press["input"]): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return Math.hypot(a.x - b.x, a.y - b.y) <= DOUBLE_PIXELS;
}

export interface Guard {
  /** Whether the press under way began after the question opened, and has done nothing yet. */
  isFresh(): boolean;
  /**
   * Uses up the press under way, and says what it may do. Space skips animations, so it does not answer with a
   * button that has the focus only because it gave the last answer.
   */
  take(): "answer" | "skip" | "nothing";
}

/** `question` holds whatever tells one question from the next. */
export function useGuard(question: readonly unknown[]): Guard {
  const opened = useRef(0);
  useLayoutEffect(() => {
    opened.current = performance.now();
  }, question);
  const used = useRef<Press>(undefined);
  const isFresh = (): boolean => latest !== used.current && latest.began >= opened.current;
  return {
    isFresh,
    take() {
      if (!isFresh()) return "nothing";
      used.current = latest;
      if (latest.run.skips || (latest.input === " " && focusIsLeftOver)) return "skip";
      focusIsLeftOver = true;
      return "answer";
    },
  };
}
