import type { DanglingReference } from "@turnlog/core";
import { capitalised } from "@turnlog/core";
import { type Branch, type Draft, fieldOf, find, ownerOf, type Removal, subjectOf } from "../merge/draft.ts";
import { keyIn } from "../merge/ids.ts";
import type { Pack } from "../pack/pack.ts";
import type { Problems } from "../problems/problems.ts";
import { asking, listing } from "../problems/suggest.ts";
import { quoted, someOf } from "../problems/wording.ts";

/** `packs` are in the order in which they were applied. */
export function reportDanglingReferences(
  root: Branch,
  dangling: readonly DanglingReference[],
  packs: readonly Pack[],
  problems: Problems,
): void {
  const stranded = new Map<Removal, { readonly name: string; readonly users: Draft[] }>();
  for (const reference of dangling) {
    const { id, noun, table, isKey } = reference;
    if (id === "" || problems.gaps.mayHold(id)) continue;
    const { draft, rest } = find(root, reference.path);
    const entries = root.children.get(table);
    const removal = entries?.kind === "branch" ? entries.removed?.get(keyIn(entries, id)) : undefined;
    const written = isKey ? String(draft.slot.key) : draft.kind === "leaf" ? draft.scalar.text : id;
    const name = `the ${noun} ${quoted(written)}`;
    // The later of the two is the mistake, and the earlier may well be in a pack that is not the author's.
    if (removal && (rest.length > 0 || packs.indexOf(removal.pack) > packs.indexOf(draft.pack))) {
      const uses = stranded.get(removal) ?? { name, users: [] };
      uses.users.push(draft);
      stranded.set(removal, uses);
      continue;
    }
    const message = (): string => {
      const user = subjectOf(fieldOf(draft.slot));
      if (removal)
        return `${capitalised(name)} was removed at ${problems.addressOf(removal.spot)}. Use another in ${user}.`;
      return `Unknown ${noun} ${quoted(written)} in ${user}.${adviceOn(written, draft, reference, problems)}`;
    };
    if (rest.length > 0) problems.error(draft.spot, message());
    else problems.errorOnce(isKey ? draft.slot.keySpot : draft.spot, message);
  }
  for (const [{ spot }, { name, users }] of stranded) {
    const owners = [...new Set(users.map(({ slot }) => subjectOf(ownerOf(slot))))];
    const advice = owners.length === 1 ? "Change or remove that too." : "Change or remove those too.";
    problems.error(
      spot,
      `${capitalised(name)} is removed here, but is still used by ${someOf(owners)}. ${advice}`,
    );
  }
}

function adviceOn(
  written: string,
  { slot }: Draft,
  { id, known, table }: DanglingReference,
  { speller }: Problems,
): string {
  if (/[,/]/.test(written) && slot.parent?.kind === "sequence")
    return " Write several in square brackets, with commas between: [a, b].";
  const choices = listing(table, known);
  return asking(speller.closest(id, known)) || `${choices} To add a new one, define it under "${table}:".`;
}
