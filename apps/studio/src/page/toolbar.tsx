import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Desk } from "./desk.ts";
import { PublishDialog } from "./publish-dialog.tsx";
import type { Session } from "./session.ts";
import { PlayButton } from "./trying.tsx";

export function Toolbar({ desk, session }: { readonly desk: Desk; readonly session: Session }): JSX.Element {
  const { draft } = session.studio;
  const [isPublishing, setPublishing] = useState(false);
  const { sync, keptIn } = session.pack;
  const isLost = keptIn === "page" || (sync.failure !== undefined && !sync.isSaved);
  const saved = keptIn === "disk" ? "Saved to disk" : "Saved in this browser";
  const step = (way: "undo" | "redo", label: string, isPossible: boolean): JSX.Element => (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      disabled={!isPossible}
      onClick={() => draft[way]()}
    >
      <Icon name={way} />
    </button>
  );
  return (
    <>
      <small class={isLost ? "save-state lost" : "save-state"}>
        {isLost ? "Not saved" : sync.isSaved ? saved : "Saving…"}
      </small>
      {step("undo", "Undo", draft.canUndo)}
      {step("redo", "Redo", draft.canRedo)}
      <PlayButton />
      <button type="button" class="button primary" onClick={() => setPublishing(true)}>
        <Icon name="download" />
        Publish
      </button>
      {isPublishing && <PublishDialog desk={desk} session={session} onClose={() => setPublishing(false)} />}
    </>
  );
}
