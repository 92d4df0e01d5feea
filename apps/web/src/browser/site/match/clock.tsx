import { clockText } from "@turnlog/online-client";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const HURRY_MILLISECONDS = 15_000;

/** Counts down to a time. */
export function Clock({ dueAt }: { readonly dueAt: number }): JSX.Element {
  const [, redraw] = useState({});
  const left = dueAt - Date.now();
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw({}), (left % 1000) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <span class={left < HURRY_MILLISECONDS ? "clock hurry" : "clock"} role="timer">
      {clockText(left)}
    </span>
  );
}
