import { type DexEntry, Entry } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Studio, useStudio } from "../context/studio.ts";
import type { EntryRef } from "../workshop/workshop.ts";

/** The selected entry's page. The last one stays until the next is there, so that typing does not make it flicker. */
export function useDexEntry(): DexEntry | undefined {
  const studio = useStudio();
  const { workshop, checked } = studio;
  const ref = shownEntry(studio);
  const [entry, setEntry] = useState<DexEntry>();
  useLayoutEffect(() => {
    let isWanted = true;
    const asking = ref && checked ? workshop.dexEntry(ref) : Promise.resolve(undefined);
    // A workshop that fails is reported by its check.
    void asking.catch(() => undefined).then((found) => isWanted && setEntry(found));
    return () => {
      isWanted = false;
    };
  }, [checked, ref?.table, ref?.id]);
  return entry;
}

/** In a file, it is the entry at the line that was asked for, or else the file's first. */
function shownEntry({ selected, checked }: Studio): EntryRef | undefined {
  if ("entry" in selected) return selected.entry;
  if (!("file" in selected)) return undefined;
  const inFile = (checked?.tables ?? [])
    .flatMap(({ id: table, entries }) =>
      entries.flatMap(({ id, written }) =>
        written?.file === selected.file ? { table, id, line: written.line } : [],
      ),
    )
    .sort((a, b) => a.line - b.line);
  const found = inFile.findLast(({ line }) => line <= (selected.line ?? 0)) ?? inFile[0];
  return found && { table: found.table, id: found.id };
}

export function Preview({
  entry,
  pack,
}: {
  readonly entry: DexEntry | undefined;
  readonly pack: string;
}): JSX.Element {
  const { checked, selected } = useStudio();
  const page = useMemo(() => entry && <Entry route={{ page: "studio", pack }} entry={entry} />, [entry]);
  return (
    <aside class="preview" aria-label="Preview">
      {entry && !checked?.ok && <p class="stale">This is how it was before the error.</p>}
      {!entry && !checked?.ok && "entry" in selected && (
        <p class="stale">Its page comes when the errors under Problems are fixed.</p>
      )}
      {page ?? <Steps />}
    </aside>
  );
}

/** Where there is no page to show. */
function Steps(): JSX.Element {
  return (
    <section class="panel steps">
      <h2>Making your game</h2>
      <ol>
        <li>
          Choose anything in the list to change it, or press <b>+</b> to add your own.
        </li>
        <li>A mistake is explained as you type, and Undo takes anything back.</li>
        <li>
          Press <b>Play</b> to try your game as it is now.
        </li>
        <li>
          Press <b>Publish</b> for a file that a friend can open.
        </li>
      </ol>
    </section>
  );
}
