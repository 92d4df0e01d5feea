import { EditorState } from "@codemirror/state";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import type { EntryRef } from "../workshop/workshop.ts";
import { EffectText, useDexPage } from "./effect-text.tsx";
import { FileEditor } from "./file-editor.tsx";
import { useAnswer } from "./use-answer.ts";
import { useView } from "./use-view.ts";

/** The YAML of whatever is selected. */
export function TextEditor(): JSX.Element | null {
  const { selected, checked, manifest } = useStudio();
  if ("file" in selected) return <FileEditor key={selected.file} path={selected.file} line={selected.line} />;
  if ("settings" in selected) return <FileEditor key={manifest} path={manifest} line={1} />;
  const table = checked?.tables.find(({ id }) => id === selected.entry.table);
  const entry = table?.entries.find(({ id }) => id === selected.entry.id);
  if (table === undefined || entry === undefined) return null;
  const { written } = entry;
  if (written) return <FileEditor key={written.file} path={written.file} line={written.line} />;
  return <StandardEntry entry={selected.entry} noun={table.noun} />;
}

function StandardEntry({ entry, noun }: { readonly entry: EntryRef; readonly noun: string }): JSX.Element {
  const source = useAnswer((workshop) => workshop.sourceOf(entry), `${entry.table} ${entry.id}`);
  return (
    <div class="text-editor">
      <p class="standard-note">
        This is how the standard {noun} is written. <b>Copy</b> it to start your own, or change it in the
        form.
      </p>
      {source === undefined ? <div class="code" /> : <Reader key={source} text={source} />}
      <EffectText page={useDexPage(entry)} />
    </div>
  );
}

function Reader({ text }: { readonly text: string }): JSX.Element {
  const { host } = useView(() => ({
    label: "The standard entry's YAML",
    text,
    isYaml: true,
    extensions: EditorState.readOnly.of(true),
  }));
  return <div ref={host} class="code" />;
}
