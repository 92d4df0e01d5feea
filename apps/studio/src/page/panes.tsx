import { Pending } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { TextEditor } from "../editor/text-editor.tsx";
import { SelectedForm } from "../forms/selected-form.tsx";
import { mapShapeFor, RegionMap } from "../map/region-map.tsx";
import type { GivenFiles } from "./dropped-files.ts";
import { Editing } from "./editing.tsx";
import { Heading } from "./heading.tsx";
import { Outline } from "./outline.tsx";
import { Picture } from "./picture.tsx";
import { Preview, useDexEntry } from "./preview.tsx";
import { Problems } from "./problems.tsx";
import type { Session } from "./session.ts";

type View = "Form" | "YAML" | "Map";

/** On a wide screen all three are in sight. On a narrower one, the list or the preview takes the editor's place. */
type Pane = "list" | "editor" | "preview";

interface Props {
  readonly session: Session;
  readonly onFiles: (files: GivenFiles) => void;
}

export function Panes({ session, onFiles }: Props): JSX.Element {
  const { draft, checked, game, selected } = useStudio();
  const [liked, setLiked] = useState<View>("Form");
  const [pane, setPane] = useState<Pane>("editor");
  useLayoutEffect(
    () => setPane((now) => (now === "list" || "file" in selected ? "editor" : now)),
    [session.visits],
  );
  const entry = useDexEntry();
  if (checked === undefined) return <Pending of={{ error: session.failure }} />;
  const file = "file" in selected ? selected.file : undefined;
  const map = mapShapeFor({ game, selected });
  const views: readonly View[] =
    file !== undefined ? ["YAML"] : map ? ["Form", "YAML", "Map"] : ["Form", "YAML"];
  const view = views.includes(liked) ? liked : (views[0] ?? "YAML");
  const isPicture = file !== undefined && draft.text(file) === undefined;
  const show = (to: Pane, chosen: View): void => {
    setPane(to);
    setLiked(chosen);
  };
  const tab = (label: string, to: Pane, isCurrent: boolean, chosen = liked): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`to-${to}`}
      aria-pressed={isCurrent}
      onClick={() => show(to, chosen)}
    >
      {label}
    </button>
  );
  return (
    <div class={`panes at-${pane} in-${view.toLowerCase()}`}>
      <Outline session={session} onFiles={onFiles} onMap={() => show("editor", "Map")} />
      <Heading session={session} entry={entry}>
        <div class={views.length > 1 ? "segments" : "segments only-narrow"}>
          {tab("List", "list", pane === "list")}
          {views.map((each) =>
            tab(
              file === undefined ? each : "File",
              "editor",
              pane === "editor" && each === view,
              file === undefined ? each : liked,
            ),
          )}
          {game?.dex && tab("Preview", "preview", pane === "preview")}
        </div>
      </Heading>
      <Editing view={view}>
        {isPicture ? (
          <Picture path={file} />
        ) : map && view === "Map" ? (
          <RegionMap shape={map} />
        ) : view === "Form" ? (
          <SelectedForm />
        ) : (
          <TextEditor />
        )}
      </Editing>
      <Problems />
      <Preview entry={entry} pack={session.pack.id} />
    </div>
  );
}
