import { randomUUID } from "node:crypto";
import { type GameEvent, messageOf, TurnlogError } from "@turnlog/core";
import type { Fold } from "@turnlog/online";
import { type EventMark, type EventStore, RevisionConflict, type StoredEvent } from "@turnlog/store";
import pLimit from "p-limit";
import { readSnapshot, writeSnapshot } from "./snapshots.ts";

type Folded = Omit<StoredEvent, "stream" | "position">;

export type Decide<State, Event> = (state: State, now: number) => readonly Event[];

export interface StreamHooks<Event> {
  /** Loads whatever folding a stream's first event needs. */
  prepare?(first: Event): Promise<unknown>;
  changed?(): void;
  /** Told of each append before the next decision is made. A conflict is no failure. */
  wrote?(startedAt: number, hasFailed: boolean): void;
}

/** A stream's state in memory. It is only a cache: every append names the event that was folded last. */
export class FoldedStream<State, Event extends GameEvent> {
  readonly name: string;
  readonly #store: EventStore;
  readonly #fold: Fold<State, Event>;
  readonly #hooks: StreamHooks<Event>;
  /** This server's commits take turns, so they conflict only with another's. */
  readonly #inTurn = pLimit(1);
  #state: State;
  #last: EventMark | undefined;
  /** How many events the latest snapshot that this server knows of holds. */
  #snapshotted = 0;
  #isBehind = true;
  #reading: Promise<void> | undefined;

  constructor(store: EventStore, name: string, fold: Fold<State, Event>, hooks: StreamHooks<Event> = {}) {
    this.name = name;
    this.#store = store;
    this.#fold = fold;
    this.#hooks = hooks;
    this.#state = fold.initial();
  }

  /** The state with every event that has been offered. */
  async current(): Promise<State> {
    while (this.#isBehind || this.#reading) {
      this.#reading ??= this.#readOn().finally(() => {
        this.#reading = undefined;
      });
      await this.#reading;
    }
    return this.#state;
  }

  /** Takes an event that the store has, in any order and any number of times. It never waits or throws. */
  offer(event: Folded): void {
    if (event.revision < this.#next) return;
    try {
      if (event.revision > 0 && event.revision === this.#next) this.#apply(event);
      else this.#isBehind = true;
    } catch {
      // Reading it again gives the failure to whoever asks for this stream, and to nobody else.
      this.#isBehind = true;
    }
    this.#hooks.changed?.();
  }

  /** The store has an event for this stream that cannot be offered. */
  fallBehind(): void {
    this.#isBehind = true;
  }

  /** Decides again after each conflict. Once it returns, the events are durable and folded. */
  commit(decide: Decide<State, Event>): Promise<State> {
    return this.#inTurn(async () => {
      for (;;) {
        await this.current();
        const now = Date.now();
        const first = this.#next;
        const events = decide(this.#state, now).map(({ type, data }) => {
          return { id: randomUUID(), type, data, metadata: { at: new Date(now).toISOString() } };
        });
        if (events.length === 0) return this.#state;
        try {
          await this.#store.append(this.name, this.#last ?? "no_stream", events);
        } catch (error) {
          this.#isBehind = true;
          if (error instanceof RevisionConflict) continue;
          this.#hooks.wrote?.(now, true);
          throw error;
        }
        this.#hooks.wrote?.(now, false);
        for (const [index, event] of events.entries()) this.offer({ ...event, revision: first + index });
        await this.#keepSnapshot();
        return this.current();
      }
    });
  }

  get #next(): number {
    return (this.#last?.revision ?? -1) + 1;
  }

  async #readOn(): Promise<void> {
    const before = this.#last;
    this.#isBehind = false;
    try {
      if (before === undefined) await this.#startFromSnapshot();
      for await (const page of this.#store.read(this.name, { after: this.#last })) {
        for (const event of page) {
          if (event.revision === 0 && this.#fold.isEvent(event)) await this.#hooks.prepare?.(event);
          if (event.revision === this.#next) this.#apply(event);
        }
      }
    } catch (error) {
      this.#isBehind = true;
      throw error;
    }
    if (this.#last !== before) this.#hooks.changed?.();
    await this.#keepSnapshot();
  }

  async #startFromSnapshot(): Promise<void> {
    const { snapshots } = this.#fold;
    const snapshot = snapshots && (await readSnapshot<State>(this.#store, this.name, snapshots.version));
    if (!snapshot) return;
    this.#state = snapshot.state;
    this.#last = snapshot.last;
    this.#snapshotted = this.#next;
  }

  async #keepSnapshot(): Promise<void> {
    const { snapshots } = this.#fold;
    if (!snapshots || !this.#last || this.#next - this.#snapshotted < snapshots.every) return;
    this.#snapshotted = this.#next;
    await writeSnapshot(this.#store, this.name, snapshots.version, { state: this.#state, last: this.#last });
  }

  #apply({ id, revision, type, data, metadata }: Folded): void {
    const event = { type, data };
    try {
      if (!this.#fold.isEvent(event)) throw new Error(`This ${type} is no event that it knows.`);
      this.#state = this.#fold.evolve(this.#state, event, Date.parse(String(metadata.at)));
    } catch (cause) {
      throw new TurnlogError(
        `Turnlog cannot read revision ${revision} of ${this.name}: ${messageOf(cause)}`,
        {
          nextStep: "If a newer Turnlog wrote it, update. Otherwise restore the store from a backup.",
          cause,
        },
      );
    }
    this.#last = { id, revision };
  }
}
