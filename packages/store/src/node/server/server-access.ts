import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Access, Backend, Purpose } from "../../port/backend.ts";
import { ANOTHER_STORE, EventsLost, StoreError } from "../../port/errors.ts";
import { type Connection, NO_ANSWER, refused, type Server, type Trouble } from "./server.ts";

/** How long a call goes on trying. With one cache call before it, play still stops within 15 s. */
const PATIENCE_MILLISECONDS = 10_000;
/** A connection that is silent for this long is given up for a new one. */
const SILENCE_MILLISECONDS = 5000;
const CACHE_SILENCE_MILLISECONDS = 1500;
const TICK_MILLISECONDS = 250;

class Silence extends Error {}

/**
 * The one place where a call to a server is timed and tried again. Repeating an append is safe because its
 * events keep their ids: if the first try got through, the second finds them there.
 */
export class ServerAccess implements Access {
  readonly location: string;
  readonly #server: Server;
  readonly #closing = new AbortController();
  #connection: Connection | undefined;
  #everReached = false;
  #failing = false;

  constructor(server: Server) {
    this.location = server.location;
    this.#server = server;
    setMaxListeners(0, this.#closing.signal);
  }

  async run<T>(purpose: Purpose, work: (backend: Backend) => Promise<T>): Promise<T> {
    if (purpose === "cache" && this.#failing) throw new StoreError(`The store ${this.location} is failing.`);
    const deadline = performance.now() + PATIENCE_MILLISECONDS;
    const silence = purpose === "cache" ? CACHE_SILENCE_MILLISECONDS : SILENCE_MILLISECONDS;
    let inDoubt = false;
    for (let pause = 50; ; pause = Math.min(2 * pause, 1000)) {
      const connection = this.#connected();
      const began = performance.now();
      let sent = false;
      try {
        const attempt = connection.opened.then(() => {
          sent = true;
          this.#everReached = true;
          return work(connection);
        });
        const result = await this.#watch(attempt, connection, Math.min(silence, deadline - began));
        this.#failing = false;
        return result;
      } catch (error) {
        const failedByItself = this.#connection === connection && !(error instanceof Silence);
        this.#drop(connection);
        if (error instanceof StoreError && !inDoubt) throw error;
        const trouble = this.#diagnose(error);
        inDoubt ||= purpose === "append" && sent && trouble.kind === "lost";
        // A server that was never there is most likely a wrong address, which waiting would not mend.
        const absent = trouble.kind === "lost" && !this.#everReached && failedByItself;
        const final = trouble.kind === "refused" || trouble.kind === "gone";
        const hopeless = final || absent || this.#closing.signal.aborted;
        this.#failing = !final;
        // To cut the next try short would turn a plain "no" into a doubt.
        const nextTry = trouble.kind === "busy" ? performance.now() - began : TICK_MILLISECONDS;
        const late = purpose === "cache" || performance.now() + pause + nextTry >= deadline;
        if (hopeless || late) throw this.#failure(trouble, inDoubt, error);
        await sleep(pause, undefined, { signal: this.#closing.signal }).catch(() => undefined);
      }
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    if (this.#connection) this.#drop(this.#connection);
  }

  #connected(): Connection {
    if (this.#closing.signal.aborted) throw new StoreError(`The store ${this.location} is closed.`);
    if (this.#connection?.usable === false) this.#drop(this.#connection);
    this.#connection ??= this.#server.connect();
    return this.#connection;
  }

  #drop(connection: Connection): void {
    if (this.#connection !== connection) return;
    this.#connection = undefined;
    connection.close();
  }

  /** Counts ticks and not time, so that a busy process or a sleeping laptop is not held against the server. */
  #watch<T>(attempt: Promise<T>, connection: Connection, milliseconds: number): Promise<T> {
    let { received } = connection;
    let silent = 0;
    let timer: NodeJS.Timeout | undefined;
    const watchdog = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        silent = connection.received === received ? silent + TICK_MILLISECONDS : 0;
        received = connection.received;
        if (silent >= milliseconds || this.#connection !== connection) reject(new Silence("No answer."));
      }, TICK_MILLISECONDS);
    });
    return Promise.race([attempt, watchdog]).finally(() => clearInterval(timer));
  }

  #diagnose(error: unknown): Trouble {
    if (this.#closing.signal.aborted) return { kind: "lost", what: "is closed", nextStep: "Try again." };
    if (error instanceof Silence) return NO_ANSWER;
    // Such as a payload that is no JSON. The network is not to blame, so it is not tried again.
    if (error instanceof TypeError) return refused(`cannot be used (${error.message})`, ANOTHER_STORE);
    return this.#server.diagnose(error);
  }

  #failure({ kind, what, nextStep }: Trouble, inDoubt: boolean, cause: unknown): StoreError {
    const message = `The store ${this.location} ${what}.`;
    if (kind === "gone") return new EventsLost(message, { nextStep, cause });
    if (!inDoubt) return new StoreError(message, { nextStep, cause });
    return new StoreError(`${message} The last change may or may not have been saved.`, {
      nextStep: `${nextStep} All that was shown is saved, and resuming shows where things stand.`,
      cause,
    });
  }
}
