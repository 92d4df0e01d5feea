import { type ContentSchema, TurnlogError } from "@turnlog/core";
import { useLoaded } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { EffectText, useDexPage } from "../editor/effect-text.tsx";
import { useStudio } from "../studio.ts";
import type { EntryRef } from "../workshop/workshop.ts";
import { isList } from "../yaml/values.ts";
import { entriesOf } from "./entries.ts";
import { Control, Field } from "./field.tsx";
import { type Form, itemsIn } from "./form.ts";
import { Notes } from "./notes.tsx";
import { isNeeded, samplesAt } from "./starters.ts";
import { Unreadable, useSheet } from "./use-sheet.tsx";

export function EntryForm({ entry }: { readonly entry: EntryRef }): JSX.Element | null {
  const studio = useStudio();
  const { table, id } = entry;
  const isInherited = entriesOf(studio, table).find((each) => each.id === id)?.inherited === true;
  const sheet = useSheet([table, id], isInherited);
  const page = useDexPage(entry);
  const { value: peers } = useLoaded(async () => itemsIn(await studio.workshop.valueAt([table])), [table]);
  if (sheet instanceof TurnlogError) return <Unreadable error={sheet} />;
  if (sheet === undefined || peers === undefined || sheet.valueAt(sheet.base) === undefined) return null;
  return <Fields form={{ sheet, page, peers, Field, Control }} />;
}

function Fields({ form }: { readonly form: Form }): JSX.Element {
  const { sheet, page } = form;
  const { base } = sheet;
  const schema = sheet.schemaAt(base);
  // Settled once, so that no field moves while it is filled in.
  const [main, more] = useMemo(() => sortedKeys(form, schema), [schema]);
  const fieldsOf = (keys: readonly string[]): JSX.Element => (
    <div class="fields">
      {keys.map((key) => (
        <Field key={key} form={form} path={[...base, key]} />
      ))}
    </div>
  );
  const hasProblem = more.some((key) => sheet.problemsAt([...base, key], true).length > 0);
  return (
    <div class="entry-form">
      {sheet.inherits && (
        <p class="inherited">
          These values come from what your game builds on. Change any: your pack keeps only the difference.
        </p>
      )}
      <Notes problems={sheet.problemsAt(base, false)} />
      {fieldsOf(main)}
      {more.length > 0 && (
        <details {...(hasProblem && { open: true })}>
          <summary>More</summary>
          {fieldsOf(more)}
        </details>
      )}
      <EffectText page={page} />
    </div>
  );
}

/** First the keys that this entry uses, or that many of its table's do. */
function sortedKeys({ sheet, peers }: Form, schema: ContentSchema): [main: string[], more: string[]] {
  const keys = Object.entries(schema.properties ?? {}).filter(([key]) => key !== "id");
  const isMain = ([key, inner]: [string, ContentSchema]): boolean => {
    if (sheet.isWritten([...sheet.base, key]) || isNeeded(schema, key) || inner["x-image"]) return true;
    const isUsual = (value: unknown): boolean =>
      value === undefined || (value === inner.default && inner.type !== "integer");
    if (key === "name") return false;
    const uses = samplesAt(peers, [key]).filter((value) => !isUsual(value)).length;
    return (
      key === "description" ||
      !isUsual(sheet.valueAt([...sheet.base, key])) ||
      uses * (isList(inner) ? 5 : 12) > peers.length
    );
  };
  return [keys.filter(isMain).map(([key]) => key), keys.filter((each) => !isMain(each)).map(([key]) => key)];
}
