import { parseEntry } from "./entries.ts";
import type { YamlPair } from "./nodes.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";

/** Of all the files that are remembered. Their syntax takes some ten times as many bytes. */
const MOST_CHARACTERS = 16_000_000;

/** Keeps syntax from one process to the next. */
export interface SyntaxStore {
  read(path: string, text: string): Syntax | undefined;
  write(path: string, text: string, syntax: Syntax): void;
}

interface Remembered {
  readonly text: string;
  readonly syntax: Syntax;
  /** By their text. */
  readonly entries: ReadonlyMap<string, YamlPair | undefined>;
}

/** Parses a file only if it has changed, and then only the entries that have. */
export class SyntaxCache {
  readonly #store: SyntaxStore | undefined;
  /** By path, the one that was used last at the end. */
  readonly #files = new Map<string, Remembered>();
  #characters = 0;

  constructor(store?: SyntaxStore) {
    this.#store = store;
  }

  syntaxOf(path: string, text: string): Syntax {
    const known = this.#files.get(path);
    const file = known?.text === text ? known : this.#parse(path, text, known?.entries);
    this.#forget(path);
    this.#files.set(path, file);
    this.#characters += text.length;
    for (const oldest of this.#files.keys()) {
      if (this.#characters <= MOST_CHARACTERS) break;
      this.#forget(oldest);
    }
    return file.syntax;
  }

  #parse(path: string, text: string, known: Remembered["entries"] = new Map()): Remembered {
    const stored = this.#store?.read(path, text);
    if (stored) return { text, syntax: stored, entries: known };
    const entries = new Map<string, YamlPair | undefined>();
    const syntax = syntaxOf(text, (entry) => {
      entries.set(entry, known.has(entry) ? known.get(entry) : parseEntry(entry));
      return entries.get(entry);
    });
    // A slip can hide entries that will be back with the next key press.
    if (syntax.errors.length > 0) return { text, syntax, entries: new Map([...known, ...entries]) };
    this.#store?.write(path, text, syntax);
    return { text, syntax, entries };
  }

  #forget(path: string): void {
    this.#characters -= this.#files.get(path)?.text.length ?? 0;
    this.#files.delete(path);
  }
}
