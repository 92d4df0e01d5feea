/** An entry that names another as its base takes from it the keys that it leaves out. */
import { capitalised, type Inheritance } from "@turnlog/core";
import type { Problems } from "../problems/problems.ts";
import { type Branch, type Draft, subjectOf } from "./draft.ts";
import { ownChild } from "./fork.ts";
import { idOf, keyIn } from "./ids.ts";

/** It runs once every pack is merged, so a later pack's change to a base reaches all that is made from it. */
export function fillFromBases(root: Branch, problems: Problems): void {
  for (const table of root.children.values()) {
    const rule = table.slot.schema.items?.["x-inherits"];
    if (rule && table.kind === "branch") fillTable(table, rule, problems);
  }
}

function fillTable(table: Branch, { from, except }: Inheritance, problems: Problems): void {
  const baseOf = (entry: Branch): Draft | undefined => {
    const named = entry.children.get(from);
    return named?.kind === "leaf" ? table.children.get(keyIn(table, named.scalar.text)) : undefined;
  };
  for (const [key, entry] of table.children)
    if (entry.kind === "branch" && entry.children.has(from)) ownChild(table, key);
  const done = new Set<Draft>();
  for (const first of table.children.values()) {
    const chain = new Set<Branch>();
    let next: Draft | undefined = first;
    while (next?.kind === "branch" && next.children.has(from) && !done.has(next)) {
      done.add(next);
      chain.add(next);
      next = baseOf(next);
    }
    const isCircle = next?.kind === "branch" && chain.has(next);
    if (next?.kind === "branch" && isCircle) reportCircle(next, [...chain], from, problems);
    // One mistake gives one error, so nothing is said of the keys that a sound base would have given.
    if (isCircle || next?.kind !== "branch" || problems.gaps.mayHold(String(next.slot.key)))
      problems.gaps.addKeys([...chain].map(({ slot }) => String(slot.key)));
    for (const entry of [...chain].reverse()) {
      const base = baseOf(entry);
      if (base?.kind === "branch") fill(entry, base, ["name", ...except]);
    }
  }
}

/** Fixed keys, such as stats, are filled in one by one. A list, or a map with keys of the author's, is replaced whole. */
function fill(branch: Branch, base: Branch, except: readonly string[] = []): void {
  for (const [key, inherited] of base.children) {
    if (except.includes(key) || branch.removed?.has(key)) continue;
    const own = branch.children.get(key);
    const { properties, "x-whole": isWhole } = inherited.slot.schema;
    if (own === undefined) branch.children.set(key, inherited);
    else if (own.kind === "branch" && inherited.kind === "branch" && properties && !isWhole)
      fill(own, inherited);
  }
}

function reportCircle(start: Branch, chain: readonly Branch[], from: string, problems: Problems): void {
  const circle = [...chain.slice(chain.indexOf(start)), start].map(idOf).join(" -> ");
  problems.error(
    start.children.get(from)?.spot ?? start.spot,
    `${capitalised(subjectOf(start.slot))} is made from itself: ${circle}. Remove one "${from}".`,
  );
}
