import { EditorView } from "@codemirror/view";
import type { ContentSchema } from "@turnlog/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Studio, useStudio } from "../context/studio.ts";
import { isYamlFile } from "../draft/draft-file.ts";
import type { EntryRef } from "../workshop/workshop.ts";
import { cursorAt } from "../yaml/cursor.ts";
import { lineStart } from "../yaml/lines.ts";
import { entryNamed } from "../yaml/spelling.ts";
import { fileSchema } from "../yaml/values.ts";
import { assistance } from "./assistance.ts";
import { linkedTo } from "./draft-link.ts";
import { EffectText, useDexPage } from "./effect-text.tsx";
import { problemMarks, showProblems } from "./problem-marks.ts";
import type { Vocabulary } from "./suggestions.ts";
import { useView } from "./use-view.ts";

interface Props {
  readonly path: string;
  /** Where to go whenever something is selected. */
  readonly line: number | undefined;
}

export function FileEditor({ path, line }: Props): JSX.Element {
  const studio = useStudio();
  const { draft, checked, selected } = studio;
  const latest = useRef(studio);
  latest.current = studio;
  const [offset, setOffset] = useState(0);
  const isYaml = isYamlFile(path);
  const { host, view } = useView(() => ({
    label: path,
    text: draft.text(path) ?? "",
    isYaml,
    extensions: [
      linkedTo(draft, path),
      problemMarks,
      isYaml
        ? assistance(
            () => vocabularyOf(latest.current),
            (table, reference) => summaryOf(latest.current, table, reference),
          )
        : [],
      EditorView.updateListener.of(({ state }) => setOffset(state.selection.main.head)),
    ],
  }));
  useLayoutEffect(() => {
    view?.dispatch({ effects: showProblems.of(checked?.problems.filter(({ file }) => file === path) ?? []) });
  }, [view, checked]);
  useLayoutEffect(() => {
    // While the author types, a selection only follows an entry that is being renamed.
    if (view === undefined || line === undefined || view.hasFocus) return;
    const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const isProblem = "file" in selected;
    view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: isProblem ? "center" : "start", yMargin: 32 }),
    });
    if (isProblem) view.focus();
  }, [view, selected]);
  const [text, root] = [draft.text(path) ?? "", vocabularyOf(studio)?.root];
  const keys = useMemo(
    () => (isYaml && root ? entryKeysAt(text, offset, root) : undefined),
    [text, offset, root],
  );
  const page = useDexPage(keys && refTo(studio, ...keys));
  return (
    <div class="text-editor">
      <div ref={host} class="code" />
      <EffectText page={page} isNamed />
    </div>
  );
}

function vocabularyOf({ game, checked }: Studio): Vocabulary | undefined {
  return (
    game &&
    checked && { root: fileSchema(game.schemas.content), tables: checked.tables, coined: checked.coined }
  );
}

function refTo(studio: Studio, table: string, reference: string): EntryRef | undefined {
  const { root, tables } = vocabularyOf(studio) ?? {};
  const entry = root && entryNamed(tables?.find(({ id }) => id === table)?.entries ?? [], root, reference);
  return entry && { table, id: entry.id };
}

function entryKeysAt(
  text: string,
  offset: number,
  root: ContentSchema,
): [table: string, key: string] | undefined {
  // The end of a line may be a comment, but its first word is always a part of the entry.
  const start = lineStart(text, offset);
  const cursor = cursorAt(
    text,
    start + (/^[ -]*[{["']?/.exec(text.slice(start, start + 80))?.[0].length ?? 0),
    root,
  );
  const [table, key = cursor && text.slice(cursor.from, cursor.to)] = cursor?.path ?? [];
  return table === undefined ? undefined : [String(table), String(key)];
}

async function summaryOf(studio: Studio, table: string, reference: string): Promise<string | undefined> {
  const ref = refTo(studio, table, reference);
  const page = ref && (await studio.workshop.dexEntry(ref));
  return page && [`${page.name}.`, ...page.badges.map(({ label }) => `${label} ·`), page.summary].join(" ");
}
