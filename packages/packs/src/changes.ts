import { toId } from "@turnlog/core";
import type { Branch } from "./draft.ts";
import type { Pack } from "./pack.ts";
import { isBlank } from "./yaml/tree.ts";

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

/** `root` is the draft just after `pack` was merged into it. */
export function changesBy(pack: Pack, root: Branch): PackChanges {
  const members = pack.documents
    .flatMap((document) => document.members)
    .filter(({ value }) => !isBlank(value));
  const tables: TableChanges[] = [];
  const settings: string[] = [];
  for (const [key, { "x-table": noun }] of Object.entries(root.slot.schema.properties ?? {})) {
    const values = members.filter((member) => member.key === key).map(({ value }) => value);
    const table = root.children.get(key);
    if (values.length === 0) continue;
    if (noun === undefined) settings.push(key);
    if (noun === undefined || table?.kind !== "branch") continue;
    const ids = values
      .flatMap((value) => (value.kind === "mapping" ? value.members : []))
      .map((each) => toId(each.key));
    const kept = ids.filter((id) => table.children.has(id));
    tables.push({
      table: key,
      noun,
      added: kept.filter((id) => table.children.get(id)?.pack === pack),
      overridden: kept.filter((id) => table.children.get(id)?.pack !== pack),
      removed: [...(table.removed ?? [])].filter(([, removal]) => removal.pack === pack).map(([id]) => id),
    });
  }
  return { tables, settings };
}
