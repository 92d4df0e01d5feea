import { setImmediate as nextTick } from "node:timers/promises";
import type { Log, LoggedEvent } from "@turnlog/core";
import type { Terminal } from "@turnlog/terminal";

/** The same log, which shows on a terminal how far it has been read. */
export function withProgress(log: Log, label: string, terminal: Terminal): Log {
  async function* pages(): AsyncGenerator<readonly LoggedEvent[]> {
    const progress = terminal.progress(label);
    try {
      for await (const page of log.pages) {
        yield page;
        progress.update(page.at(-1)?.revision ?? 0, log.length);
        // SQLite never yields, so without this a long read would see neither Ctrl-C nor a closed pipe.
        await nextTick();
      }
    } finally {
      progress.clear();
    }
  }
  return { ...log, pages: pages() };
}
