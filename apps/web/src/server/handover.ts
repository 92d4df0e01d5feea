import { EventEmitter } from "node:events";
import type { Cursor, HandoverStatus } from "../wire/protocol.ts";
import { Rejection } from "../wire/rejection.ts";

/** A game that runs at a terminal passes between there and the browser. Emits `change` when it does. */
export class Handover extends EventEmitter<{ change: [] }> {
  #status: HandoverStatus | null = null;
  readonly #watched: string[] = [];

  constructor() {
    super();
    // Each open page listens.
    this.setMaxListeners(0);
  }

  get status(): HandoverStatus | null {
    return this.#status;
  }

  pass(save: string, holder: HandoverStatus["holder"], { revision, menu }: Cursor): void {
    this.#status = { save, holder, revision, menu };
    this.emit("change");
  }

  /** Moves the game to the terminal or to nobody, at whichever question it has got to. */
  takeBack(holder: "console" | "nobody"): void {
    if (this.#status && this.#status.holder !== holder) this.pass(this.#status.save, holder, this.#status);
  }

  /** The page that holds the game says which question it shows. */
  move(save: string, { revision, menu }: Cursor): void {
    if (this.#status?.save !== save || this.#status.holder !== "browser") {
      throw new Rejection(409, "No terminal is waiting for this game.");
    }
    this.#status = { ...this.#status, revision, menu };
  }

  /** The page that holds the game gives it up. */
  giveUp(save: string, holder: "console" | "nobody", cursor: Cursor): void {
    this.move(save, cursor);
    this.takeBack(holder);
  }

  /** A page that is already open can take the game, with no need for another tab. */
  isWatched(save: string): boolean {
    return this.#watched.includes(save);
  }

  watch(save: string, until: AbortSignal): void {
    this.#watched.push(save);
    until.addEventListener("abort", () => this.#watched.splice(this.#watched.indexOf(save), 1));
  }
}
