import { Dialog, IconButton } from "@turnlog/stage";
import { ErrorNotice, useRequest } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { deleteEntry, newEntry, renameEntry } from "../forms/entries.ts";
import type { CheckedTable, EntryRef } from "../workshop/workshop.ts";
import { NameDialog } from "./name-dialog.tsx";
import { entryOf, tableOf } from "./selection.ts";

export function NewEntryButton({ table }: { readonly table: CheckedTable }): JSX.Element {
  const studio = useStudio();
  const [isNaming, setNaming] = useState(false);
  const title = `New ${table.noun}`;
  return (
    <>
      <IconButton icon="plus" label={title} onClick={() => setNaming(true)} />
      {isNaming && (
        <NameDialog
          title={title}
          label="Its name"
          action="Create"
          onName={(name) => newEntry(studio, table.id, name)}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

export function EntryActions({ entry }: { readonly entry: EntryRef }): JSX.Element | null {
  const studio = useStudio();
  const [asked, setAsked] = useState<"copy" | "rename" | "delete">();
  const { error, send } = useRequest();
  const found = entryOf(studio.checked, entry);
  if (found === undefined) return null;
  const { name, inherited } = found;
  const noun = tableOf(studio.checked, entry.table)?.noun;
  const close = (): void => setAsked(undefined);
  const remove = async (): Promise<void> => {
    deleteEntry(studio, entry);
    close();
  };
  return (
    <>
      <IconButton icon="pencil" label="Rename" onClick={() => setAsked("rename")} />
      <IconButton icon="bin" label="Delete" onClick={() => setAsked("delete")} />
      <button type="button" class="button copy" onClick={() => setAsked("copy")}>
        Copy
      </button>
      {asked === "copy" && (
        <NameDialog
          title={`A new ${noun} like ${name}`}
          label="Its name"
          value={`${name} 2`}
          action="Create"
          onName={(typed) => newEntry(studio, entry.table, typed, entry.id)}
          onClose={close}
        />
      )}
      {asked === "rename" && (
        <NameDialog
          title={`Rename ${name}`}
          label="Its new name"
          hint={inherited ? "Players will see this name. Its id stays." : "Whatever uses it will follow."}
          value={name}
          action="Rename"
          onName={(typed) => renameEntry(studio, entry, typed)}
          onClose={close}
        />
      )}
      {asked === "delete" && (
        <Dialog title={`Delete ${name}?`} onClose={close}>
          <div class="naming">
            <p>
              Your game will not have this {noun}. Whatever still uses it is listed as a problem, and Undo
              brings it back.
            </p>
            {error !== undefined && <ErrorNotice error={error} />}
            <button type="button" class="button primary" onClick={() => send(remove)}>
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
