import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { EntryForm } from "./entry-form.tsx";
import { SettingsForm } from "./settings-form.tsx";

export function SelectedForm(): JSX.Element {
  const { selected } = useStudio();
  const key = "entry" in selected ? `${selected.entry.table} ${selected.entry.id}` : "settings";
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => top.current?.parentElement?.scrollTo(0, 0), [key]);
  return (
    <div ref={top}>
      {"entry" in selected ? <EntryForm key={key} entry={selected.entry} /> : <SettingsForm />}
    </div>
  );
}
