import { capitalised } from "@turnlog/core";
import { IconButton } from "@turnlog/stage";
import type { DexEntry } from "@turnlog/web/browser";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BalancePanel } from "../balance/balance-panel.tsx";
import { useStudio } from "../context/studio.ts";
import { isTextFile } from "../draft/draft-file.ts";
import { EntryActions } from "./entry-actions.tsx";
import { checkNewPath } from "./file-names.ts";
import { NameDialog } from "./name-dialog.tsx";
import { entryOf, tableOf } from "./selection.ts";
import type { Session } from "./session.ts";
import { TryForm } from "./trying.tsx";

interface Props {
  readonly session: Session;
  readonly entry: DexEntry | undefined;
  readonly children: ComponentChildren;
}

/** What is selected, and what can be done with it. */
export function Heading({ session, entry, children }: Props): JSX.Element {
  const { checked, selected } = useStudio();
  const [kind, name] =
    "entry" in selected
      ? [
          tableOf(checked, selected.entry.table)?.noun,
          entryOf(checked, selected.entry)?.name ?? selected.entry.id,
        ]
      : "file" in selected
        ? ["file", selected.file]
        : ["your game", "Settings"];
  return (
    <header class="heading">
      <h2>
        <small>{capitalised(kind ?? "")}</small> <bdi>{name}</bdi>
      </h2>
      <div class="row">
        {"entry" in selected && <EntryActions entry={selected.entry} />}
        {"file" in selected && <FileActions session={session} path={selected.file} />}
      </div>
      {children}
      <div class="row testing">
        {entry && <TryForm entry={entry} />}
        <BalancePanel />
      </div>
    </header>
  );
}

function FileActions({
  session,
  path,
}: {
  readonly session: Session;
  readonly path: string;
}): JSX.Element | null {
  const { draft, select, manifest } = useStudio();
  const [isRenaming, setRenaming] = useState(false);
  const content = draft.bytes(path);
  if (content === undefined || path === manifest) return null;
  const rename = (name: string): void => {
    if (name === path) return;
    checkNewPath(session, name);
    draft.apply([
      { kind: "put", path: name, content },
      { kind: "remove", path },
    ]);
    select({ file: name });
  };
  return (
    <>
      <IconButton icon="pencil" label="Rename the file" onClick={() => setRenaming(true)} />
      <IconButton
        icon="bin"
        label="Delete the file"
        onClick={() => draft.apply([{ kind: "remove", path }])}
      />
      {isRenaming && (
        <NameDialog
          title="Rename the file"
          label="Its new name"
          hint={
            isTextFile(path)
              ? "A slash puts it in a folder."
              : "Entries that show it will need the new name too."
          }
          value={path}
          action="Rename"
          onName={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
