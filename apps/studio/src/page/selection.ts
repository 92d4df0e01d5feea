import type { ContentSchema, Plugin } from "@turnlog/core";
import type { StudioRoute } from "@turnlog/web/browser";
import type { Selection } from "../context/studio.ts";
import type { Checked, CheckedEntry, CheckedTable, EntryRef } from "../workshop/workshop.ts";

const SETTINGS_ID = "settings";

export function tableOf(checked: Checked | undefined, id: string): CheckedTable | undefined {
  return checked?.tables.find((table) => table.id === id);
}

export function entryOf(checked: Checked | undefined, { table, id }: EntryRef): CheckedEntry | undefined {
  return tableOf(checked, table)?.entries.find((entry) => entry.id === id);
}

/** Authors come for what has a picture. Next are the tables that the pack writes in, and among equals the richer. */
export function tablesInOrder({ tables }: Checked, game: Plugin | undefined): CheckedTable[] {
  const content: ContentSchema = game?.schemas.content ?? {};
  const ranked = tables.map((table) => {
    const keys = Object.values(content.properties?.[table.id]?.items?.properties ?? {});
    const isPictured = Number(keys.some((key) => key["x-image"] === "sprite"));
    return {
      table,
      isPictured,
      isOwn: Number(table.entries.some(({ written }) => written)),
      keys: keys.length,
    };
  });
  return ranked
    .sort((a, b) => b.isPictured - a.isPictured || b.isOwn - a.isOwn || b.keys - a.keys)
    .map(({ table }) => table);
}

/** The first entry that the pack writes, so that an author sees something of their own. */
export function firstSelection(checked: Checked, game: Plugin | undefined): Selection {
  for (const { id: table, entries } of tablesInOrder(checked, game)) {
    const own = entries.find(({ written }) => written);
    if (own) return { entry: { table, id: own.id } };
  }
  return { settings: true };
}

/** An entry that has gone in the same check in which another came was renamed. Otherwise its file stays in sight. */
export function followed(selected: Selection, before: Checked | undefined, now: Checked): Selection {
  if (!("entry" in selected)) return selected;
  const { table } = selected.entry;
  const was = entryOf(before, selected.entry);
  if (was === undefined || entryOf(now, selected.entry)) return selected;
  const known = new Set(tableOf(before, table)?.entries.flatMap(({ id, written }) => (written ? id : [])));
  const own = tableOf(now, table)?.entries.filter(({ written }) => written) ?? [];
  const next =
    own.find(({ id }) => !known.has(id)) ??
    own.findLast(({ written }) => written?.file === was.written?.file);
  if (next) return { entry: { table, id: next.id } };
  return was.written ? { file: was.written.file } : { settings: true };
}

export function routeOf(pack: string, selected: Selection): StudioRoute {
  if ("entry" in selected) return { page: "studio", pack, ...selected.entry };
  return "file" in selected
    ? { page: "studio", pack, file: selected.file }
    : { page: "studio", pack, id: SETTINGS_ID };
}

export function selectionIn({ table, id, file }: StudioRoute): Selection | undefined {
  if (file !== undefined) return { file };
  if (table !== undefined && id !== undefined) return { entry: { table, id } };
  return id === SETTINGS_ID ? { settings: true } : undefined;
}
