/** Keeps an editor and a file of the draft the same. The editor has no history: the draft's is the only one. */
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";
import type { Change, Draft } from "../draft/draft.ts";
import { editBetween, type TextEdit } from "../draft/text-edit.ts";

const fromDraft = Annotation.define<true>();

export function linkedTo(draft: Draft, path: string): Extension {
  const hearing = ViewPlugin.define((view) => ({
    destroy: draft.subscribe((changes, origin) => {
      if (origin !== view)
        catchUp(
          view,
          changes.filter((change) => change.path === path),
          draft.text(path) ?? "",
          origin === "history",
        );
    }),
  }));
  const telling = EditorView.updateListener.of(({ view, transactions }) => {
    for (const transaction of transactions) {
      if (!transaction.docChanged || transaction.annotation(fromDraft)) continue;
      const edits: TextEdit[] = [];
      transaction.changes.iterChanges((from, to, _, __, text) =>
        edits.push({ from, to, insert: text.toString() }),
      );
      const change: Change = draft.has(path)
        ? { kind: "edit", path, edits }
        : { kind: "put", path, content: transaction.newDoc.toString() };
      draft.apply([change], { origin: view, joins: path });
    }
  });
  // The page takes the keys. This is for a browser's menu, and a tablet's own undo button.
  const undoing = EditorView.domEventHandlers({
    beforeinput({ inputType }) {
      if (inputType === "historyUndo") draft.undo();
      if (inputType === "historyRedo") draft.redo();
      return inputType.startsWith("history");
    },
  });
  return [hearing, telling, undoing];
}

function catchUp(view: EditorView, changes: readonly Change[], text: string, isShown: boolean): void {
  const steps = changes.every((change) => change.kind === "edit")
    ? changes.map(({ edits }) => edits)
    : [[editBetween(view.state.doc.toString(), text)]];
  for (const edits of steps) {
    const set = view.state.changes(edits);
    const selection = isShown ? { anchor: set.mapPos(edits.at(-1)?.to ?? 0, 1) } : undefined;
    view.dispatch({ changes: set, selection, scrollIntoView: isShown, annotations: fromDraft.of(true) });
  }
}
