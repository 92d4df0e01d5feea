/** A server or a store that is silent for this long is out, whether or not anything has failed. */
export const STALL_MILLISECONDS = 2000;

/** When this server was last unable to take a choice. It could take none before it started. */
export class Outages {
  readonly #stallMilliseconds: number;
  /** A write that fails counts for its own match alone, so that one which always fails cannot stop every clock. */
  readonly #ofMatch = new Map<string, number>();
  #ofSite = Date.now();
  #workedAt = Date.now();

  constructor(stallMilliseconds: number) {
    this.#stallMilliseconds = stallMilliseconds;
  }

  /** To be called several times a second. A gap means that the store was away, or that the machine slept. */
  noteWorking(): void {
    const now = Date.now();
    if (this.#hasStalled(this.#workedAt, now)) this.#ofSite = now;
    this.#workedAt = now;
  }

  noteFailure(): void {
    this.#ofSite = Date.now();
  }

  noteWrite(id: string, startedAt: number, hasFailed: boolean): void {
    const now = Date.now();
    if (hasFailed || this.#hasStalled(startedAt, now)) this.#ofMatch.set(id, now);
  }

  lastFor(id: string, now: number): number {
    return this.#hasStalled(this.#workedAt, now) ? now : Math.max(this.#ofSite, this.#ofMatch.get(id) ?? 0);
  }

  keepOnly(ids: { has(id: string): boolean }): void {
    for (const id of this.#ofMatch.keys()) if (!ids.has(id)) this.#ofMatch.delete(id);
  }

  #hasStalled(since: number, now: number): boolean {
    return now - since > this.#stallMilliseconds;
  }
}
