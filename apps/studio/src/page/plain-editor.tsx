import type { JSX } from "preact";
import { editBetween } from "../draft/text-edit.ts";
import { useStudio } from "../studio.ts";
import { entryOf } from "./selection.ts";

export function PlainEditor(): JSX.Element {
  const { draft, checked, selected, manifest } = useStudio();
  const written = "entry" in selected ? entryOf(checked, selected.entry)?.written?.file : undefined;
  const path = "file" in selected ? selected.file : (written ?? manifest);
  const text = draft.text(path) ?? "";
  const type = (typed: string): void =>
    draft.apply([{ kind: "edit", path, edits: [editBetween(text, typed)] }], { joins: path });
  return (
    <textarea
      aria-label={path}
      rows={30}
      cols={70}
      value={text}
      onInput={({ currentTarget }) => type(currentTarget.value)}
    />
  );
}
