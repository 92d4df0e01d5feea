/** Writes new values in the style of the file around them. Mappings are given as `Map`s, which keep their order. */
import { isCollection, isMap, isScalar, isSeq, visit } from "yaml";
import { columnOf } from "./lines.ts";
import { type ParsedFile, startOf } from "./parsed-file.ts";
import { scalarText } from "./scalars.ts";

const FLOW_LENGTH = 110;

/** YAML that is written as it stands, such as an alias. */
export class Verbatim {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** The keys of an entry, which get a line each unless the entry before it is between braces. */
export class EntryKeys extends Map<string, unknown> {}

/** A list of steps, and the keys of one. Outside brackets they get a line each, and so does whatever holds them. */
export class StepLines extends Array<unknown> {}
export class StepKeys extends Map<string, unknown> {}

/** Whether a collection goes between brackets, where that is settled by its neighbour. */
export type Flow = boolean | undefined;

export class Style {
  /** Of one level. */
  readonly indent: string;
  readonly #listIndent: string;
  readonly #padding: string;
  /** By key, and for a list's items by its key and a dash. */
  readonly #flows = new Map<string, boolean>();

  constructor({ text, documents }: ParsedFile) {
    let [indent, listIndent, padded]: [number?, number?, number?] = [];
    for (const { parsed } of documents) {
      visit(parsed, {
        Map(_, map) {
          if (map.flow && map.items.length > 0)
            padded = (padded ?? 0) + (text[startOf(map) + 1] === " " ? 1 : -1);
        },
        Pair: (_, { key, value }) => {
          if (!isScalar(key) || !isCollection(value) || value.items.length === 0) return;
          this.#flows.set(String(key.source), value.flow === true);
          const last = value.items.at(-1);
          if (!value.flow && isCollection(last)) this.#flows.set(`${key.source}-`, last.flow === true);
          if (value.flow) return;
          const step = columnOf(text, startOf(value)) - columnOf(text, startOf(key));
          if (isMap(value) && step > 0) indent ??= step;
          if (isSeq(value) && step >= 0) listIndent ??= step;
        },
      });
    }
    this.indent = " ".repeat(indent ?? 2);
    this.#listIndent = " ".repeat(listIndent ?? indent ?? 2);
    this.#padding = (padded ?? 0) >= 0 ? " " : "";
  }

  inline(value: unknown, isInFlow: boolean): string {
    if (value instanceof Verbatim) return value.text;
    if (Array.isArray(value)) return `[${value.map((item) => this.inline(item, true)).join(", ")}]`;
    if (!(value instanceof Map)) return scalarText(value, isInFlow);
    const members = [...value].map(
      ([key, member]) => `${this.inline(key, true)}: ${this.inline(member, true)}`,
    );
    return members.length === 0 ? "{}" : `{${this.#padding}${members.join(", ")}${this.#padding}}`;
  }

  /** A key with its value, as lines that are not yet indented. */
  member(key: unknown, value: unknown, flow?: Flow): string[] {
    const below = this.below(String(key), value, flow);
    const head = `${this.inline(key, false)}:`;
    return below ? [head, ...below] : [`${head} ${this.inline(value, false)}`];
  }

  /** The lines under a key, unless its value goes beside it. */
  below(
    key: string,
    value: unknown,
    flow: Flow = value instanceof EntryKeys ? false : this.#flows.get(key),
  ): string[] | undefined {
    const isSimple = childrenOf(value).every((child) => childrenOf(child).length === 0);
    if (this.#fitsInline(value, flow ?? isSimple, isSimple)) return undefined;
    const indent = Array.isArray(value) ? this.#listIndent : this.indent;
    return this.#block(value, this.#flows.get(`${key}-`)).map((line) => indent + line);
  }

  /** An item of a list, with its dash. */
  item(value: unknown, flow: Flow = true): string[] {
    const lines = this.#fitsInline(value, flow, flow)
      ? [this.inline(value, false)]
      : this.#block(value, undefined);
    return lines.map((line, index) => (index === 0 ? "- " : "  ") + line);
  }

  #fitsInline(value: unknown, flow: boolean, mayBeLong: boolean): boolean {
    return (
      childrenOf(value).length === 0 ||
      (flow && !holdsSteps(value) && (mayBeLong || this.inline(value, false).length <= FLOW_LENGTH))
    );
  }

  #block(value: unknown, itemFlow: Flow): string[] {
    if (value instanceof Map) return [...value].flatMap(([key, member]) => this.member(key, member));
    return childrenOf(value).flatMap((item) => this.item(item, itemFlow));
  }
}

function holdsSteps(value: unknown): boolean {
  return value instanceof StepLines || value instanceof StepKeys || childrenOf(value).some(holdsSteps);
}

function childrenOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value instanceof Map ? [...value.values()] : [];
}
