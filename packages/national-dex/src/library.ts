/**
 * The entries of the packs that this one extends. Only their keys are needed, and reading them without the loader
 * keeps a change to the engine from making these tables again.
 */
import { readdirSync, readFileSync } from "node:fs";
import { toID } from "@pkmn/sim";
import { parse } from "yaml";
import { idOf } from "./ids.ts";

export const DATAPACKS: URL = new URL("../../../datapacks/", import.meta.url);
const EXTENDED = ["league-core", "league-gen9"];
const TABLES = ["types", "moves", "abilities", "items", "conditions"] as const;

type Table = (typeof TABLES)[number];
type Entries = Record<string, object | null>;

export class Library {
  readonly #known = new Set<string>();
  readonly #missing = new Set<string>();

  constructor() {
    for (const file of EXTENDED.flatMap(filesOf)) {
      const tables: Partial<Record<Table, Entries>> =
        parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 }) ?? {};
      for (const table of TABLES) this.#read(table, tables[table] ?? {});
    }
  }

  #read(table: Table, entries: Entries): void {
    for (const [name, entry] of Object.entries(entries)) {
      const key = keyOf(table, name);
      if (entry === null) this.#known.delete(key);
      else this.#known.add(key);
    }
  }

  has(table: Table, name: string): boolean {
    return this.#known.has(keyOf(table, name));
  }

  /** For an entry that this pack defines. */
  add(table: Table, name: string): string {
    this.#known.add(keyOf(table, name));
    return idOf(name);
  }

  /** A reference to the entry, if there is one. */
  find(table: Table, name: string): string | undefined {
    if (this.has(table, name)) return idOf(name);
    this.#missing.add(keyOf(table, name));
    return undefined;
  }

  findAll(table: Table, names: Iterable<string>): string[] {
    return [...names].flatMap((name) => this.find(table, name) ?? []);
  }

  /** What was asked for and left out, as in `moves terablast`. */
  get missing(): string[] {
    return [...this.#missing].sort();
  }
}

function filesOf(pack: string): URL[] {
  const folder = new URL(`${pack}/`, DATAPACKS);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => new URL(name, folder));
}

function keyOf(table: Table, name: string): string {
  return `${table} ${toID(name.normalize("NFD"))}`;
}
