/**
 * A draft that goes on from another and leaves it as it was. The two share each entry of a table until it is to be
 * changed. A shared entry's slot still leads to the table that it was merged into.
 */
import type { Branch, Draft } from "./draft.ts";

/** Gives `root`, which was empty, all that `base` holds. */
export function fork(base: Branch, root: Branch): void {
  if (base.removed) root.removed = new Map(base.removed);
  for (const [key, child] of base.children) root.children.set(key, copyOf(child, root, true));
}

export function isShared(child: Draft, parent: Branch): boolean {
  return child.slot.parent !== parent;
}

/** The child under this key, in a form that may be changed. */
export function ownChild(parent: Branch, key: string): Draft | undefined {
  const child = parent.children.get(key);
  if (child === undefined || !isShared(child, parent)) return child;
  const copy = copyOf(child, parent);
  parent.children.set(key, copy);
  return copy;
}

/** The table of `root` that stands for this one, which may be of a draft that `root` was forked from. */
export function tableIn(root: Branch, table: Branch): Branch {
  const { parent, key } = table.slot;
  const own = parent?.slot.parent === undefined ? root.children.get(String(key)) : undefined;
  return own?.kind === "branch" ? own : table;
}

function copyOf(draft: Draft, parent: Draft["slot"]["parent"], isTop = false): Draft {
  const slot = { ...draft.slot, parent };
  if (draft.kind === "sequence") {
    const copy: Draft = { ...draft, slot, items: [] };
    for (const item of draft.items) copy.items.push(copyOf(item, copy));
    return copy;
  }
  if (draft.kind !== "branch") return { ...draft, slot };
  const copy: Branch = { ...draft, slot, children: new Map(draft.children) };
  if (draft.removed) copy.removed = new Map(draft.removed);
  if (isTop && slot.schema["x-table"]) return copy;
  for (const [key, child] of draft.children) copy.children.set(key, copyOf(child, copy));
  return copy;
}
