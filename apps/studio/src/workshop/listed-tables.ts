import { capitalised } from "@turnlog/core";
import type { Inspection } from "@turnlog/packs";
import type { CheckedEntry, CheckedTable } from "./workshop.ts";

/** An entry that cannot be read in mid-edit stays listed as it was in `whole`, the last draft that was read in full. */
export function listedTables(now: Inspection, whole: Inspection = now): CheckedTable[] {
  return now.tables.map(({ id, noun, entries }) => {
    const before = now === whole ? [] : (whole.tables.find((table) => table.id === id)?.entries ?? []);
    const current = new Map<string, CheckedEntry>(entries.map((entry) => [entry.id, entry]));
    const kept = before.flatMap((entry) => {
      const found = current.get(entry.id);
      current.delete(entry.id);
      return !found?.written && now.gaps.mayHold(entry.id) ? entry : (found ?? []);
    });
    return { id, title: capitalised(id.replaceAll("_", " ")), noun, entries: [...kept, ...current.values()] };
  });
}
