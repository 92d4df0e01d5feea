import {
  type DanglingReference,
  danglingReferences,
  isObject,
  type Path,
  type Plugin,
  type SchemaProblem,
  schemaProblems,
} from "@turnlog/core";
import { tablesIn, withTables } from "../merge/tables.ts";

/** Finds what breaks a game's schema, in one content after another. It passes over the entries that it has found sound. */
export class Faults {
  readonly #game: Plugin;
  readonly #wellFormed = new WeakSet<object>();
  /** Those whose references all hold, for as long as no table loses an id. */
  #connected = new WeakSet<object>();
  #ids: ReadonlyMap<string, ReadonlySet<unknown>> = new Map();

  constructor(game: Plugin) {
    this.#game = game;
  }

  malformedIn(content: unknown): SchemaProblem[] {
    const positions = new Map<unknown, number[]>();
    const doubtful = withTables(this.#game.schemas.content, content, ({ key, schema, entries }) => {
      // A rule about the table as a whole needs all of it.
      if (schema.minItems || schema.uniqueItems || entries.length > (schema.maxItems ?? entries.length))
        return entries;
      const kept = [...entries.keys()].filter((index) => !this.#wellFormed.has(Object(entries[index])));
      positions.set(key, kept);
      return kept.map((index) => entries[index]);
    });
    const problems = schemaProblems(this.#game.validators.content, doubtful).map((problem) => {
      const [table = "", index, ...rest] = problem.path;
      const position = positions.get(table)?.[Number(index)];
      return position === undefined ? problem : { ...problem, path: [table, position, ...rest] };
    });
    this.#addAllBut(problems, content, this.#wellFormed);
    return problems;
  }

  danglingIn(content: unknown): DanglingReference[] {
    const schema = this.#game.schemas.content;
    const before = this.#ids;
    this.#ids = new Map(
      tablesIn(schema, content).map(({ key, entries }) => [
        key,
        new Set(entries.map((entry) => isObject(entry) && entry.id)),
      ]),
    );
    if ([...before].some(([key, ids]) => [...ids].some((id) => !this.#ids.get(key)?.has(id))))
      this.#connected = new WeakSet();
    const doubtful = withTables(schema, content, ({ entries }) =>
      entries.map((entry) => (isObject(entry) && this.#connected.has(entry) ? { id: entry.id } : entry)),
    );
    const dangling = danglingReferences(schema, doubtful);
    this.#addAllBut(dangling, content, this.#connected);
    return dangling;
  }

  #addAllBut(faults: readonly { readonly path: Path }[], content: unknown, sound: WeakSet<object>): void {
    for (const { key, entries } of tablesIn(this.#game.schemas.content, content)) {
      const faulty = new Set(faults.filter(({ path }) => path[0] === key).map(({ path }) => path[1]));
      for (const [index, entry] of entries.entries())
        if (isObject(entry) && !faulty.has(index)) sound.add(entry);
    }
  }
}
