import { TurnlogError } from "@turnlog/core";
import type { Passage } from "../transcript/passages.ts";

const PASSAGES_KEPT = 2000;

/** A log's passages by number. It keeps only the latest, and reads the log again to go further back. */
export class Reel {
  /** Why the log ended early, once that place has been reached. */
  failure: TurnlogError | undefined;
  readonly #open: () => Promise<AsyncIterator<Passage>>;
  readonly #capacity: number;
  #unread: AsyncIterator<Passage> | undefined;
  readonly #kept = new Map<number, Passage>();
  #read = 0;

  constructor(open: () => Promise<AsyncIterator<Passage>>, capacity: number = PASSAGES_KEPT) {
    this.#open = open;
    this.#capacity = capacity;
  }

  /** Nothing before the start or past the end. */
  async at(index: number): Promise<Passage | undefined> {
    if (index < 0) return undefined;
    if (this.#unread === undefined || index < this.#read - this.#capacity) {
      await this.#unread?.return?.();
      this.#unread = await this.#open();
      this.#kept.clear();
      this.#read = 0;
    }
    while (this.#read <= index) {
      const passage = await this.#next(this.#unread);
      if (passage === undefined) return undefined;
      this.#kept.delete(this.#read - this.#capacity);
      this.#kept.set(this.#read++, passage);
    }
    return this.#kept.get(index);
  }

  /** The last passage that can be read. */
  async end(from: number): Promise<number> {
    let index = from;
    while (await this.at(index + 1)) index++;
    return index;
  }

  /** The nearest start of a battle in that direction, or else that end of the log. */
  async battleStart(from: number, direction: 1 | -1): Promise<number> {
    for (let index = from + direction; ; index += direction) {
      const passage = await this.at(index);
      if (passage === undefined) return index - direction;
      if (passage.battle !== undefined && passage.battle !== (await this.at(index - 1))?.battle) return index;
    }
  }

  async #next(unread: AsyncIterator<Passage>): Promise<Passage | undefined> {
    try {
      const next = await unread.next();
      return next.done ? undefined : next.value;
    } catch (error) {
      if (!(error instanceof TurnlogError)) throw error;
      this.failure = error;
      return undefined;
    }
  }
}
