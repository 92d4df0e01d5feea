/** Completion, and help under the pointer. */
import {
  autocompletion,
  type Completion,
  type CompletionSource,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { cursorAt } from "../yaml/cursor.ts";
import { schemaUnder, wordSchemaOf } from "../yaml/values.ts";
import { helpOn, type Suggestion, suggestionsAt, type Vocabulary } from "./suggestions.ts";

/** Tells what the entry of a table that `reference` names is, if the game has a line about it. */
export type Summarise = (table: string, reference: string) => Promise<string | undefined>;

export function assistance(vocabularyNow: () => Vocabulary | undefined, summarise: Summarise): Extension {
  const source: CompletionSource = (context) => {
    const vocabulary = vocabularyNow();
    const found = vocabulary && suggestionsAt(context.state.doc.toString(), context.pos, vocabulary);
    if (!found) return null;
    const typed = context.state.sliceDoc(found.from, found.to);
    // Enter takes a suggestion, so none comes unasked where a new line may be meant.
    const mayEnd =
      typed === ""
        ? !context.matchBefore(/[{[,] ?$/) &&
          !(context.matchBefore(/: $/) && found.suggestions[0]?.goesOn === false)
        : found.suggestions.some(({ label, goesOn }) => label === typed && !goesOn);
    if (mayEnd && !context.explicit) return null;
    const tail = found.to - context.pos;
    const options = found.suggestions.map((suggestion) => completionOf(suggestion, tail));
    return { from: found.from, options };
  };
  const hover = hoverTooltip(async ({ state }, offset) => {
    const vocabulary = vocabularyNow();
    const cursor = vocabulary && cursorAt(state.doc.toString(), offset, vocabulary.root);
    if (cursor === undefined || cursor.from === cursor.to) return null;
    const { schema, isKey, from, to } = cursor;
    const word = state.sliceDoc(from, to);
    const meant = isKey ? schemaUnder(schema, word) : wordSchemaOf(schema);
    const table = isKey ? undefined : meant["x-refers-to"];
    const help = (table && (await summarise(table, word))) || helpOn(meant);
    const dom = Object.assign(document.createElement("div"), { className: "help", textContent: help });
    return help ? { pos: from, end: to, above: true, create: () => ({ dom }) } : null;
  });
  return [autocompletion({ override: [source], icons: false }), hover];
}

/** `tail` is how much of the word lies after the cursor. */
function completionOf(
  { label, help, isNeeded, before, after, goesOn }: Suggestion,
  tail: number,
): Completion {
  return {
    label,
    ...(help && { info: help }),
    ...(isNeeded && { boost: 1, detail: "needed" }),
    apply(view, _, from, to) {
      view.dispatch({
        changes: { from, to: to + tail, insert: before + after },
        selection: { anchor: from + before.length },
        userEvent: "input.complete",
      });
      if (goesOn) startCompletion(view);
    },
  };
}
