import { randomUUID } from "node:crypto";
import { DamagedEvent, type EventStore, type Position, type StoredEvent } from "@turnlog/store";

interface Receiver {
  offer(event: StoredEvent): void;
  fallBehind(): void;
}

/** A server's one reader of all that any server appends. */
export class Follower {
  readonly #store: EventStore;
  readonly #receiverOf: (stream: string) => Receiver | undefined;
  #position: Position;
  #last: StoredEvent;
  #running: Promise<unknown> = Promise.resolve();
  #waiting: Promise<void> | undefined;

  /**
   * Follows from now on. The port has no way to ask for the end of a store, so it appends an event and starts from
   * there. That also shows at once whether the store can be written to.
   */
  static async start(
    store: EventStore,
    receiverOf: (stream: string) => Receiver | undefined,
  ): Promise<Follower> {
    const id = randomUUID();
    const stream = `turnlog-server-${id}`;
    const metadata = { at: new Date().toISOString() };
    await store.append(stream, "no_stream", [{ id, type: "ServerStarted", data: {}, metadata }]);
    for await (const [first] of store.read(stream)) if (first) return new Follower(store, receiverOf, first);
    throw new Error("The store has lost the event that it has just taken.");
  }

  private constructor(
    store: EventStore,
    receiverOf: (stream: string) => Receiver | undefined,
    last: StoredEvent,
  ) {
    this.#store = store;
    this.#receiverOf = receiverOf;
    this.#position = last.position;
    this.#last = last;
  }

  /**
   * Returns once all that was committed before the call has been offered. So a session that has ended on one server
   * has ended on all. However many wait, they share one read.
   */
  catchUp(): Promise<void> {
    this.#waiting ??= this.#running.then(() => {
      this.#waiting = undefined;
      const reading = this.#readOn();
      this.#running = reading.catch(() => undefined);
      return reading;
    });
    return this.#waiting;
  }

  /** Throws `EventsLost` if the store was restored from a backup, after which its positions mean other events. */
  async assertSameHistory(): Promise<void> {
    for await (const _ of this.#store.read(this.#last.stream, { after: this.#last, limit: 1 })) return;
  }

  async #readOn(): Promise<void> {
    try {
      for await (const page of this.#store.readAll(this.#position)) {
        for (const event of page) {
          this.#receiverOf(event.stream)?.offer(event);
          this.#position = event.position;
          this.#last = event;
        }
      }
    } catch (error) {
      if (!(error instanceof DamagedEvent)) throw error;
      this.#receiverOf(error.stream)?.fallBehind();
      this.#position = error.position;
      await this.#readOn();
    }
  }
}
