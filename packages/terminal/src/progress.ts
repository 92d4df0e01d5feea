import { bar, CLEAR_LINE, type Style } from "./style.ts";

const PATIENCE_MILLISECONDS = 700;
const REDRAW_MILLISECONDS = 100;

/** Shows how far slow work has come, on a terminal only. Quick work shows nothing. */
export class Progress {
  readonly #label: string;
  readonly #stream: NodeJS.WritableStream;
  readonly #style: Style;
  #nextDraw = performance.now() + PATIENCE_MILLISECONDS;
  #drawn = false;

  constructor(label: string, stream: NodeJS.WritableStream, style: Style) {
    this.#label = label;
    this.#stream = stream;
    this.#style = style;
  }

  /** Cheap enough to call for every page of work. Leave `total` out when it is not known. */
  update(done: number, total?: number): void {
    if (!this.#style.rich || performance.now() < this.#nextDraw) return;
    this.#nextDraw = performance.now() + REDRAW_MILLISECONDS;
    this.#drawn = true;
    const amount = total
      ? `${bar({ kind: "experience", value: done, max: total }, this.#style.colors)} ${Math.floor((100 * done) / total)}%`
      : String(done);
    this.#stream.write(`${CLEAR_LINE}${this.#label} ${amount}`);
  }

  clear(): void {
    if (this.#drawn) this.#stream.write(CLEAR_LINE);
    this.#drawn = false;
  }
}
