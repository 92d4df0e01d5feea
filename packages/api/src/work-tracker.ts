import { TurnlogError } from "@turnlog/core";

/** All work on a store comes through here, so that what was asked before `close` is finished and nothing is after. */
export class WorkTracker {
  readonly #working = new Set<Promise<unknown>>();
  #isClosed = false;

  assertOpen(): void {
    if (this.#isClosed) throw new TurnlogError("The store is closed. Open it again with openStore().");
  }

  async track<Result>(work: () => Promise<Result>): Promise<Result> {
    this.assertOpen();
    const done = work();
    this.#working.add(done);
    try {
      return await done;
    } finally {
      this.#working.delete(done);
    }
  }

  /** Resolves once the work that was let in has ended. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#working);
  }
}
