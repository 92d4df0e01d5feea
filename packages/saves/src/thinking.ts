import type { Thinking } from "@turnlog/core";

/** Runs thinking to its end, and at each pause lets the process answer requests and signals. */
export async function finishInBackground<Result>(
  thinking: Thinking<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
    await nextTask();
    signal?.throwIfAborted();
  }
}

/** Browsers have no `setImmediate`, and hold a timer back for 4 ms or more. A message waits only for its turn. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // Node empties a port before it turns to anything else, so each pause needs a port of its own.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
