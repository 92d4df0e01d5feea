import { decodeText } from "@turnlog/core";

const TEXT_NAME = /\.(ya?ml|md|txt)$/i;

/** The studio edits these as text. Any other file is only bytes to it. */
export function isTextFile(path: string): boolean {
  return TEXT_NAME.test(path);
}

export function isYamlFile(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** How the file's own editor saves it. */
interface Habits {
  readonly mark: "" | "\ufeff";
  readonly lineEnd: "\n" | "\r\n";
}

interface Reading {
  readonly text: string;
  readonly habits: Habits;
}

/** One version of a file. It is given as bytes or as text, and works out the other when that is asked for. */
export class DraftFile {
  #bytes: Uint8Array | undefined;
  #reading: Reading | undefined;

  static of(content: string | Uint8Array, earlier?: DraftFile): DraftFile {
    const file = new DraftFile();
    if (typeof content !== "string") file.#bytes = content;
    else {
      const habits = earlier ? earlier.#read().habits : ({ mark: "", lineEnd: "\n" } as const);
      file.#reading = { text: withPlainLineEnds(content), habits };
    }
    return file;
  }

  get text(): string {
    return this.#read().text;
  }

  get bytes(): Uint8Array {
    if (this.#bytes) return this.#bytes;
    const { text, habits } = this.#read();
    const lines = habits.lineEnd === "\n" ? text : text.replaceAll("\n", habits.lineEnd);
    this.#bytes = new TextEncoder().encode(habits.mark + lines);
    return this.#bytes;
  }

  #read(): Reading {
    if (this.#reading) return this.#reading;
    const { text } = decodeText(this.bytes);
    const isMarked = [0xef, 0xbb, 0xbf].every((byte, index) => this.bytes[index] === byte);
    this.#reading = {
      text: withPlainLineEnds(text),
      habits: { mark: isMarked ? "\ufeff" : "", lineEnd: /^[^\n]*\r\n/.test(text) ? "\r\n" : "\n" },
    };
    return this.#reading;
  }
}

function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
