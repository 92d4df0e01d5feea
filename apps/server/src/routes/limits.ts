/** Rates are counted in each server's memory, so that a refusal costs no call to the store. */
import { Rejection } from "@turnlog/online";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

export const REQUEST_LIMIT_BYTES = 64 * 1024;
/** Telling more steps than this at once costs as much as a log. */
const LONG_STORY = 100;
const MOST_STREAMS = 10_000;
const MOST_STREAMS_PER_ADDRESS = 200;

/** A whole class may share one address, so what an account does counts against it and not against its address. */
const RATES = {
  requests: { points: 2000, duration: 10 },
  "sign-ups": { points: 60, duration: 3600 },
  "sign-ins": { points: 100, duration: 600 },
  "wrong passwords": { points: 10, duration: 600 },
  "new matches": { points: 30, duration: 60 },
  "changes to teams and the queue": { points: 120, duration: 60 },
  "questions to the builder and the dex": { points: 600, duration: 60 },
  "logs and long stories": { points: 60, duration: 60 },
} as const;

type Counted = keyof typeof RATES;

export class TooFast extends Rejection {
  readonly seconds: number;

  constructor(what: Counted, seconds: number) {
    super("too-fast", `There have been too many ${what}. Try again in ${seconds} s.`);
    this.seconds = seconds;
  }
}

export class RateLimits {
  readonly #limiters: ReadonlyMap<string, RateLimiterMemory>;
  readonly #streamsByAddress = new Map<string, number>();
  #streams = 0;

  constructor(areOn: boolean) {
    this.#limiters = new Map(
      areOn ? Object.entries(RATES).map(([what, rate]) => [what, new RateLimiterMemory(rate)]) : [],
    );
  }

  async count(what: Counted, key: string): Promise<void> {
    try {
      await this.#limiters.get(what)?.consume(key);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes
        ? new TooFast(what, Math.ceil(refusal.msBeforeNext / 1000))
        : refusal;
    }
  }

  async countStory(steps: number, spender: string): Promise<void> {
    if (steps > LONG_STORY) await this.count("logs and long stories", spender);
  }

  /** Counts a live stream, until the function that it returns is called. */
  holdStream(address: string): () => void {
    const tally = (change: number): void => {
      const count = (this.#streamsByAddress.get(address) ?? 0) + change;
      if (count === 0) this.#streamsByAddress.delete(address);
      else this.#streamsByAddress.set(address, count);
      this.#streams += change;
    };
    const isGreedy =
      this.#limiters.size > 0 && (this.#streamsByAddress.get(address) ?? 0) >= MOST_STREAMS_PER_ADDRESS;
    if (isGreedy || this.#streams >= MOST_STREAMS)
      throw new Rejection("too-many", "Too many matches are being watched.");
    tally(1);
    return () => tally(-1);
  }

  async uncount(what: Counted, key: string): Promise<void> {
    await this.#limiters.get(what)?.reward(key);
  }

  async reset(what: Counted, key: string): Promise<void> {
    await this.#limiters.get(what)?.delete(key);
  }
}
