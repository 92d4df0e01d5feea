import { type ContentSchema, sameJson, TurnlogError } from "@turnlog/core";
import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useStudio } from "../context/studio.ts";
import { EffectText, useDexPage } from "../editor/effect-text.tsx";
import type { EntryRef } from "../workshop/workshop.ts";
import { isList, isOutline, schemaUnder } from "../yaml/values.ts";
import { entriesOf } from "./entries.ts";
import { Control, Field } from "./field.tsx";
import { type Form, itemsIn } from "./form.ts";
import { Notes } from "./notes.tsx";
import { isNeeded, samplesAt } from "./starters.ts";
import { Unreadable, useSheet } from "./use-sheet.tsx";

/** An entry with no more keys than this shows nearly all at once. */
const FEW_KEYS = 15;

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
          These values are inherited. Change any: it gets a Reset, and your pack keeps only the difference.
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
  const keys = Object.keys(schema.properties ?? {}).filter((key) => key !== "id");
  const isMain = (key: string): boolean => {
    const [path, inner] = [[...sheet.base, key], schemaUnder(schema, key)];
    if (sheet.isWritten(path) || isNeeded(schema, key) || key === "sprite" || key === "description")
      return true;
    if (key === "name" || inner["x-whole"]) return false;
    if (keys.length <= FEW_KEYS) return true;
    if (inner.default === true) return false;
    const isUsed = (value: unknown): boolean => value !== undefined && !sameJson(value, inner.default);
    const share = samplesAt(peers, [key]).filter(isUsed).length / peers.length;
    return (
      isUsed(sheet.valueAt(path)) ||
      inner.default === false ||
      share > (isList(inner) || inner.default ? 1 / 8 : 1 / 3)
    );
  };
  // A person is all about their scene, so that comes before whatever may be left out.
  const isScene = (key: string): boolean =>
    isOutline(schemaUnder(schema, key)) && schemaUnder(schema, key).default !== undefined;
  const first = keys.some(isScene) ? keys.filter((key) => isNeeded(schema, key) || isScene(key)) : [];
  return [[...new Set([...first, ...keys.filter(isMain)])], keys.filter((key) => !isMain(key))];
}
