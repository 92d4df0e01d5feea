import { setImmediate as nextTick } from "node:timers/promises";
import type { Thinking } from "@turnlog/core";

/** Runs thinking to its end, and at each pause lets the process answer requests and signals. */
export async function finishInBackground<Result>(
  thinking: Thinking<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
    await nextTick();
    signal?.throwIfAborted();
  }
}
