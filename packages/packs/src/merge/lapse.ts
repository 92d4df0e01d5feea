/**
 * A pack that removes a place should not have to hunt down the people who stood there, least of all those whom its base
 * has gained since. So what is marked `x-lapses` goes with any entry that it names.
 */

import type { Pack } from "../pack/pack.ts";
import type { Branch, Draft, Removal } from "./draft.ts";
import { ownChild } from "./fork.ts";
import { idOf, keyIn } from "./ids.ts";
import { mayHold } from "./may-hold.ts";

/** `packs` are in the order in which they were applied. */
export function dropLapsed(root: Branch, packs: readonly Pack[]): void {
  const removalNamedIn = (draft: Draft): Removal | undefined => {
    if (draft.kind !== "leaf") return childrenOf(draft).map(removalNamedIn).find(Boolean);
    const table = root.children.get(draft.slot.schema["x-refers-to"] ?? "");
    if (table?.kind !== "branch") return undefined;
    const key = keyIn(table, draft.scalar.text);
    const removal = table.children.has(key) ? undefined : table.removed?.get(key);
    return removal && packs.indexOf(removal.pack) > packs.indexOf(draft.pack) ? removal : undefined;
  };
  if (!childrenOf(root).some((table) => table.kind === "branch" && table.removed)) return;
  for (const table of childrenOf(root)) {
    if (table.kind !== "branch") continue;
    for (const [key, entry] of table.children) if (lapsingIn(entry).length > 0) ownChild(table, key);
  }
  // An entry that lapses may take others with it.
  for (let left = lapsingIn(root), before = -1; left.length !== before; ) {
    before = left.length;
    left = left.filter((draft) => {
      const removal = removalNamedIn(draft);
      if (removal) drop(draft, removal);
      return removal === undefined;
    });
  }
}

function childrenOf(draft: Draft): readonly Draft[] {
  if (draft.kind === "branch") return [...draft.children.values()];
  return draft.kind === "sequence" ? draft.items : [];
}

/** Only the outermost, so that a scene goes whole or not at all. */
function lapsingIn(draft: Draft): Draft[] {
  const { schema } = draft.slot;
  if (schema["x-lapses"]) return [draft];
  return mayHold(schema, "x-lapses") ? childrenOf(draft).flatMap(lapsingIn) : [];
}

function drop(draft: Draft, removal: Removal): void {
  const { parent, key } = draft.slot;
  if (parent?.kind === "sequence") parent.items.splice(parent.items.indexOf(draft), 1);
  if (parent?.kind !== "branch") return;
  const filed = keyIn(parent, String(key));
  parent.children.delete(filed);
  parent.removed = (parent.removed ?? new Map()).set(filed, { ...removal, id: idOf(draft) });
}
