import type { Branch, Draft } from "./draft.ts";
import { isShared } from "./fork.ts";
import { References } from "./ids.ts";

/** An entry as content has it. */
export interface Built {
  readonly value: unknown;
  /** Its assets have to be read by each load. */
  readonly hasAssets: boolean;
}

interface Known {
  readonly json: string;
  readonly value: unknown;
}

interface KnownTable {
  readonly values: readonly unknown[];
  readonly byJson: ReadonlyMap<string, Known>;
}

/** Gives an entry or a table that has not changed the object that it had in the last load's content. */
export class KnownEntries {
  #references: References | undefined;
  #byDraft = new WeakMap<Draft, Known>();
  readonly #tables = new Map<string | number, KnownTable>();

  /** Starts a load. An entry that nobody has touched still changes when what it names gets another id. */
  referencesIn(root: Branch): References {
    const references = new References(root);
    if (this.#references && !references.agreesWith(this.#references)) this.#byDraft = new WeakMap();
    this.#references = references;
    return references;
  }

  /** Of a top-level table. */
  valuesOf(table: Branch, build: (entry: Draft) => Built): readonly unknown[] {
    const before = this.#tables.get(table.slot.key);
    const byJson = new Map<string, Known>();
    const built = (entry: Draft): Known => {
      const { value, hasAssets } = build(entry);
      const json = JSON.stringify(value);
      const known = before?.byJson.get(json) ?? { json, value };
      if (!hasAssets && isShared(entry, table)) this.#byDraft.set(entry, known);
      return known;
    };
    const now = Array.from(table.children.values(), (entry) => {
      const known = this.#byDraft.get(entry) ?? built(entry);
      byJson.set(known.json, known);
      return known.value;
    });
    const isSame =
      before?.values.length === now.length && now.every((each, index) => each === before.values[index]);
    const values = isSame ? before.values : now;
    this.#tables.set(table.slot.key, { values, byJson });
    return values;
  }
}
