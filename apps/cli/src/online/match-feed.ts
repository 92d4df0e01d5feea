import { once } from "node:events";
import type { Line } from "@turnlog/core";
import { type FollowedMatch, followMatch, type SiteClient } from "@turnlog/online-client";

/** Follows a match in the background, so that a question can be dropped as soon as the match has moved on. */
export class MatchFeed {
  readonly #closed = new AbortController();
  readonly #watchers = new Map<AbortController, (match: FollowedMatch) => boolean>();
  readonly #untold: Line[] = [];
  #isCutOff = false;
  #match: FollowedMatch | undefined;
  #failure: unknown;

  /** `warn` is told when the connection breaks, and when it is back. */
  constructor(client: SiteClient, id: string, warn: (text: string) => void) {
    this.#follow(client, id, warn).catch((error: unknown) => {
      this.#failure = error;
      for (const watcher of this.#watchers.keys()) watcher.abort();
    });
  }

  get isCutOff(): boolean {
    return this.#isCutOff;
  }

  /** The match as it stands, and the lines that have come since the last call. */
  async take(): Promise<{ readonly match: FollowedMatch; readonly lines: readonly Line[] }> {
    for (;;) {
      if (this.#failure) throw this.#failure;
      if (this.#match) return { match: this.#match, lines: this.#untold.splice(0) };
      await once(
        this.when(() => true),
        "abort",
      );
    }
  }

  /** A signal that aborts as soon as the match passes the test, or can no longer be followed. */
  when(test: (match: FollowedMatch) => boolean): AbortSignal {
    if (this.#failure || (this.#match && test(this.#match))) return AbortSignal.abort();
    const watcher = new AbortController();
    this.#watchers.set(watcher, test);
    return watcher.signal;
  }

  close(): void {
    this.#closed.abort();
  }

  async #follow(client: SiteClient, id: string, warn: (text: string) => void): Promise<void> {
    for await (const news of followMatch(client, id, this.#closed.signal)) {
      if (news.kind === "cut-off") warn("The connection is lost. Trying again...");
      else if (this.#isCutOff) warn("The connection is back.");
      this.#isCutOff = news.kind === "cut-off";
      if (news.kind === "cut-off") continue;
      this.#match = news.match;
      this.#untold.push(...news.reports.flatMap(({ frames }) => frames.flatMap(({ lines }) => lines)));
      for (const [watcher, test] of this.#watchers) {
        if (test(news.match) && this.#watchers.delete(watcher)) watcher.abort();
      }
    }
  }
}
