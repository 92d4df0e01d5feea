import type { Plugin } from "@turnlog/core";
import { isBlank } from "../yaml/tree.ts";
import { type Layer, membersFor } from "./borrowing.ts";
import type { Branch } from "./draft.ts";
import { idOf, keyIn } from "./ids.ts";

/** What one pack does to one table of the packs before it. Entries are given by id. */
interface TableChanges {
  readonly table: string;
  /** The word for one entry. */
  readonly noun: string;
  readonly added: readonly string[];
  readonly overridden: readonly string[];
  readonly removed: readonly string[];
}

export interface PackChanges {
  readonly tables: readonly TableChanges[];
  /** The top-level keys that it writes, other than tables. */
  readonly settings: readonly string[];
}

/** `root` is the draft just after `layer` was merged into it. */
export function changesBy(layer: Layer, host: Plugin, root: Branch): PackChanges {
  const { pack } = layer;
  const members = membersFor(host, layer)
    .flat()
    .filter(({ value }) => !isBlank(value));
  const tables: TableChanges[] = [];
  const settings: string[] = [];
  for (const [key, { "x-table": noun }] of Object.entries(root.slot.schema.properties ?? {})) {
    const values = members.filter((member) => member.key === key).map(({ value }) => value);
    const table = root.children.get(key);
    if (values.length === 0) continue;
    if (noun === undefined) settings.push(key);
    if (noun === undefined || table?.kind !== "branch") continue;
    const kept = values
      .flatMap((value) => (value.kind === "mapping" ? value.members : []))
      .flatMap(({ key }) => table.children.get(keyIn(table, key)) ?? []);
    tables.push({
      table: key,
      noun,
      added: kept.filter((entry) => entry.pack === pack).map(idOf),
      overridden: kept.filter((entry) => entry.pack !== pack).map(idOf),
      removed: [...(table.removed?.values() ?? [])]
        .filter((removal) => removal.pack === pack)
        .map(({ id }) => id),
    });
  }
  return { tables, settings };
}
