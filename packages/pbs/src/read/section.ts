import { cellsOf } from "./csv.ts";
import { type SourceLine, withoutComment } from "./lines.ts";
import { cut, excerpt, type Notes, type Origin, quote, where } from "./notes.ts";

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** The longest text that a pack takes. */
export const DESCRIPTION_LIMIT = 4000;

/** A key's value, and the line that it is on. */
export type Field = SourceLine;

const RENAMED_KEYS = [
  ["Type1", "Types"],
  ["BaseEXP", "BaseExp"],
  ["BaseDamage", "Power"],
] as const;

/** One record: a `[header]` with its keys, or a row of an old moves.txt. Reading a key uses it up. */
export class Section {
  readonly origin: Origin;
  readonly #header: string;
  readonly #notes: Notes;
  readonly #fields = new Map<string, Field[]>();
  /** Where the keys are that it has from another record, which answers for their faults. */
  readonly #borrowed = new Set<string>();
  #id: string | undefined;

  constructor(header: string, origin: Origin, notes: Notes) {
    this.#header = header;
    this.origin = origin;
    this.#notes = notes;
  }

  /** Whether it is written in a way that v21 no longer reads. Ask before its keys are used up. */
  get isBeforeV21(): boolean {
    const hasOnly = ([old, current]: readonly [string, string]): boolean =>
      this.#fields.has(old) && !this.#fields.has(current);
    return this.#numbered || RENAMED_KEYS.some(hasOnly);
  }

  /** Up to v19 the header is a number, and the id is under a key. */
  get #numbered(): boolean {
    return /^\d*$/.test(this.#header);
  }

  /** The id as the source spells it, or "" if there is none. */
  get id(): string {
    this.#id ??= this.#numbered
      ? withoutComment(this.#fields.get("InternalName")?.at(-1)?.text ?? "")
      : this.#header;
    return this.#id;
  }

  /** What stands between its brackets. */
  get header(): string {
    return this.#header;
  }

  /** What messages call it. */
  get label(): string {
    return excerpt(this.id || `[${this.#header}]`);
  }

  add(key: string, field: Field): void {
    const fields = this.#fields.get(key) ?? [];
    fields.push(field);
    this.#fields.set(key, fields);
  }

  has(key: string): boolean {
    return this.#fields.has(key);
  }

  /** A key's text, which stays to be read. */
  peek(key: string): string | undefined {
    const field = this.#fields.get(key)?.at(-1);
    return field && withoutComment(field.text);
  }

  /** Under a new header, this record's keys and those of `base` that it lacks, but for `except`. */
  over(base: Section, header: string, except: readonly string[]): Section {
    const merged = new Section(header, this.origin, this.#notes);
    for (const [key, fields] of this.#fields) merged.#fields.set(key, [...fields]);
    for (const [key, fields] of base.#fields) {
      if (merged.has(key) || except.includes(key)) continue;
      merged.#fields.set(key, [...fields]);
      for (const field of fields) merged.#borrowed.add(where(field));
    }
    return merged;
  }

  /** Every use of a key that may be repeated, under any of its spellings, in the file's order. */
  all(...keys: readonly string[]): Field[] {
    return this.#take(keys).map((field) => ({ ...field, text: withoutComment(field.text) }));
  }

  /** A record for each use of `key`, with the keys below that use. Read the record's own keys first. */
  split(key: string): Section[] {
    const parts: Section[] = [];
    const fields = [...this.#fields].flatMap(([name, uses]) => uses.map((field) => ({ name, field })));
    this.#fields.clear();
    for (const { name, field } of fields.sort((a, b) => a.field.line - b.field.line)) {
      if (name === key) parts.push(new Section(this.#header, field, this.#notes));
      (parts.at(-1) ?? this).add(name, field);
    }
    return parts;
  }

  /** A key's value, unless it is missing or empty. */
  value(...keys: readonly string[]): Field | undefined {
    return this.#last(this.all(...keys), keys);
  }

  /** Text for people, in which `#` starts no comment up to v19. */
  prose(key: string): Field | undefined {
    return this.#last(this.#numbered ? this.#take([key]) : this.all(key), [key]);
  }

  /** Prose that is short enough for a pack. `what` names it in a message, with its article. */
  description(key: string, what = `a ${key}`): string | undefined {
    const field = this.prose(key);
    if (field === undefined) return undefined;
    const written = field.text.normalize("NFC");
    const text = cut(written, DESCRIPTION_LIMIT);
    if (text !== written)
      this.problem(field, `has ${what} of over ${DESCRIPTION_LIMIT} characters. Cut it short.`);
    return text;
  }

  /** A comma-separated value's cells, without the empty ones. */
  list(...keys: readonly string[]): Field[] {
    const field = this.value(...keys);
    if (field === undefined) return [];
    return cellsOf(field.text).flatMap((text) => (text === "" ? [] : [{ ...field, text }]));
  }

  /** The number in a field, brought into range. `fallback` stands in when it is missing or no number. */
  whole(field: Field | undefined, what: string, { least, most }: Range, fallback: number): number {
    if (field === undefined) return fallback;
    const written = wholeNumberIn(field.text);
    if (written === undefined) {
      this.problem(field, `has ${what} ${quote(field.text)}, which is not a whole number. Used ${fallback}.`);
      return fallback;
    }
    const value = Math.min(Math.max(written, least), most);
    if (value !== written) {
      this.problem(field, `has ${what} ${excerpt(field.text)}, outside ${least} to ${most}. Used ${value}.`);
    }
    return value;
  }

  /** `predicate` continues a sentence that starts with the record's id. */
  problem(at: Origin, predicate: string): void {
    if (!this.#borrowed.has(where(at))) this.#notes.problem(at, `${this.label} ${predicate}`);
  }

  /** Counts the keys that nothing has read. */
  close(): void {
    if (this.#numbered) this.value("InternalName");
    for (const [key, fields] of this.#fields)
      if (!fields.every((field) => this.#borrowed.has(where(field)))) this.#notes.unusedKey(excerpt(key));
  }

  #take(keys: readonly string[]): Field[] {
    const fields = keys.flatMap((key) => this.#fields.get(key) ?? []);
    for (const key of keys) this.#fields.delete(key);
    return fields.sort((a, b) => a.line - b.line);
  }

  #last(fields: readonly Field[], [key]: readonly string[]): Field | undefined {
    const last = fields.at(-1);
    for (const earlier of fields.slice(0, -1)) {
      this.problem(earlier, `has ${key} again on line ${last?.line}. Used that one.`);
    }
    return last?.text === "" ? undefined : last;
  }
}

export function wholeNumberIn(text: string): number | undefined {
  return /^[-+]?\d+$/.test(text) ? Number(text) : undefined;
}
