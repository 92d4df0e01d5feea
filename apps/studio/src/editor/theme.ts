/** The page's own colours, so that the editor is light or dark with it. */
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const PROSE = "0.85rem / 1.35 system-ui, sans-serif";

export const theme: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--effect)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
      { tag: tags.punctuation, color: "var(--soft)" },
      { tag: tags.labelName, color: "var(--warn)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55", overscrollBehavior: "contain" },
    ".cm-content": { padding: "8px 0 30vh", caretColor: "var(--ink)" },
    // A line that is wrapped goes on further in, so that it is not taken for a new key.
    ".cm-line": { paddingLeft: "calc(8ch + 6px)", textIndent: "-8ch" },
    ".cm-gutters": { border: "0", background: "var(--panel)", color: "var(--soft)" },
    ".cm-activeLine, .cm-activeLineGutter": {
      background: "color-mix(in srgb, var(--accent) 10%, transparent)",
    },
    ".cm-tooltip, .cm-panels": {
      border: "1px solid var(--edge)",
      background: "var(--raised)",
      color: "var(--ink)",
    },
    ".cm-tooltip": { borderRadius: "8px", boxShadow: "0 6px 20px #0003" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      borderRadius: "8px",
      fontFamily: "var(--mono)",
      maxHeight: "16em",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "var(--choice-padding) 10px" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
      background: "var(--brand)",
      color: "#fff",
    },
    ".cm-tooltip.cm-completionInfo, .help": { maxWidth: "300px", padding: "6px 10px", font: PROSE },
    ".cm-textfield, .cm-button": { background: "var(--panel)", color: "inherit", font: PROSE },
    ".error": { "--tone": "var(--bad)" },
    ".warning": { "--tone": "var(--warn)" },
    ".marked": { textDecoration: "underline wavy var(--tone)", textUnderlineOffset: "3px" },
    ".note": {
      padding: "4px 10px",
      borderLeft: "3px solid var(--tone)",
      background: "color-mix(in srgb, var(--tone) 8%, transparent)",
      color: "var(--tone)",
      font: PROSE,
    },
  }),
];
