import type { GameEvent } from "@turnlog/core";
import type { Fold } from "@turnlog/online";
import type { Decide, FoldedStream } from "./folded-stream.ts";

/** Long enough for a program that plays many battles at once to get round to both seats. */
const LONGEST_WAIT_MILLISECONDS = 50;

interface Commit<State, Event> {
  readonly decide: Decide<State, Event>;
  resolve(state: State): void;
  reject(error: unknown): void;
}

/**
 * Lets a commit that is in no hurry wait for the next one to its stream, so that the two cost one wait for the disk.
 * Neither returns before both are durable, and each is refused by itself. The fold must not change a state in place.
 */
export class SharedAppends<State, Event extends GameEvent> {
  readonly #fold: Fold<State, Event>;
  /** By the stream's name. Each takes the commits that have come after it. */
  readonly #waiting = new Map<string, (...later: Commit<State, Event>[]) => void>();

  constructor(fold: Fold<State, Event>) {
    this.#fold = fold;
  }

  commit(stream: FoldedStream<State, Event>, decide: Decide<State, Event>, mayWait: boolean): Promise<State> {
    const earlier = this.#waiting.get(stream.name);
    if (!earlier && !mayWait) return stream.commit(decide);
    return new Promise((resolve, reject) => {
      const commit = { decide, resolve, reject };
      if (earlier) return earlier(commit);
      const go = (...later: Commit<State, Event>[]): void => {
        clearTimeout(timer);
        this.#waiting.delete(stream.name);
        void this.#append(stream, [commit, ...later]);
      };
      const timer = setTimeout(go, LONGEST_WAIT_MILLISECONDS);
      this.#waiting.set(stream.name, go);
    });
  }

  async #append(stream: FoldedStream<State, Event>, commits: readonly Commit<State, Event>[]): Promise<void> {
    const refusals = new Map<Commit<State, Event>, unknown>();
    const decideAll = (start: State, now: number): Event[] => {
      refusals.clear();
      const events: Event[] = [];
      for (const commit of commits) {
        const state = events.reduce((before, event) => this.#fold.evolve(before, event, now), start);
        try {
          events.push(...commit.decide(state, now));
        } catch (error) {
          refusals.set(commit, error);
        }
      }
      return events;
    };
    try {
      const state = await stream.commit(decideAll);
      for (const commit of commits) {
        if (refusals.has(commit)) commit.reject(refusals.get(commit));
        else commit.resolve(state);
      }
    } catch (error) {
      for (const commit of commits) commit.reject(error);
    }
  }
}
