import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { theme } from "./theme.ts";

interface Setup {
  readonly label: string;
  readonly text: string;
  readonly isYaml: boolean;
  readonly extensions: Extension;
}

/**
 * Dictation and a keyboard's clipboard type several lines at once. Left to the browser, that makes CodeMirror read the
 * whole text back from the page, and it then loses the line break above the first line that it has drawn.
 */
const linesAtOnce = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !data?.includes("\n") || !cancelable || view.state.readOnly)
      return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** An editor in the element that gets `host` as its ref. It is set up once. */
export function useView(setupOf: () => Setup): {
  host: RefObject<HTMLDivElement | null>;
  view: EditorView | undefined;
} {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  useLayoutEffect(() => {
    const { label, text, isYaml, extensions } = setupOf();
    // In a shadow root CodeMirror adopts its style sheet. Elsewhere it writes a <style>, which the page's policy forbids.
    const root = host.current?.attachShadow({ mode: "open" });
    const created = new EditorView({
      doc: text,
      parent: root,
      root,
      extensions: [
        extensions,
        isYaml ? [yaml(), closeBrackets()] : [],
        theme,
        linesAtOnce,
        lineNumbers(),
        highlightActiveLine(),
        highlightSpecialChars(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        keymap.of([
          { key: "Tab", run: acceptCompletion },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...searchKeymap,
          indentWithTab,
        ]),
      ],
    });
    // From outside, the shadow root does not look like a field, so the page would take letters for its shortcuts.
    root?.addEventListener("keydown", (event) => {
      if (event instanceof KeyboardEvent && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    });
    setView(created);
    return () => created.destroy();
  }, []);
  return { host, view };
}
