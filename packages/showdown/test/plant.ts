import { expect } from "vitest";
import { content } from "./quick-check.ts";

/** league-core with a piece of one entry's JSON replaced. A fault that finds nothing to replace fails its test. */
export function plant(table, id, right, wrong) {
  const spoil = (entry) =>
    entry.id === id ? JSON.parse(JSON.stringify(entry).replace(right, wrong)) : entry;
  const entries = content[table].map(spoil);
  expect(JSON.stringify(entries) === JSON.stringify(content[table]), `${id} has no ${right}`).toBe(false);
  return { ...content, [table]: entries };
}

export const HOOKS = /"hooks":\[.*?\}\](?=,"id")/;
