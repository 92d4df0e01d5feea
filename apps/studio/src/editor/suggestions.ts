/** What can be written at a cursor, by the schema. */
import { type ContentSchema, variantAllows } from "@turnlog/core";
import { expected, isWrittenAsMapping, readScalar } from "@turnlog/packs";
import type { Checked, CheckedTable } from "../workshop/workshop.ts";
import { type Cursor, cursorAt } from "../yaml/cursor.ts";
import { columnOf, lineStart } from "../yaml/lines.ts";
import { scalarText } from "../yaml/scalars.ts";
import { referenceTo } from "../yaml/spelling.ts";
import { goesBeside } from "../yaml/step-keys.ts";
import { isList, isOutline, schemaUnder, wordSchemaOf } from "../yaml/values.ts";

export interface Vocabulary {
  /** The schema of a file. */
  readonly root: ContentSchema;
  readonly tables: readonly CheckedTable[];
  readonly coined?: Checked["coined"];
}

export interface Suggestion {
  readonly label: string;
  readonly help?: string | undefined;
  readonly isNeeded?: boolean;
  /** What is written before the cursor, and after it. */
  readonly before: string;
  readonly after: string;
  /** Its value is yet to be written. */
  readonly goesOn: boolean;
}

export function suggestionsAt(
  text: string,
  offset: number,
  vocabulary: Vocabulary,
): { from: number; to: number; suggestions: Suggestion[] } | undefined {
  const cursor = cursorAt(text, offset, vocabulary.root);
  if (cursor === undefined) return undefined;
  const { from, to, schema, isKey, isQuoted, isInFlow } = cursor;
  const typed = text.slice(from, offset);
  const spelt = (word: string): string => (isQuoted ? word : scalarText(word, isInFlow));
  const canBeKey = isKey || (!isInFlow && /^[ -]*$/.test(text.slice(lineStart(text, from), from)));
  const hasColon = isQuoted || text[to] === ":";
  const keys = keysOf(cursor, vocabulary, typed).map(({ label, inner, isNeeded }): Suggestion => {
    const [open, close] = hasColon
      ? ["", ""]
      : openingOf(
          inner,
          isInFlow || !canBeKey,
          columnOf(text, from),
          schema === vocabulary.root || Boolean(schema["x-table"]),
        );
    const [before, after] = [spelt(label) + open, close];
    const written = canBeKey ? { before, after } : { before: `{ ${before}`, after: `${after} }` };
    return { label, help: helpOn(inner), isNeeded, goesOn: !hasColon, ...written };
  });
  const short = schema["x-short"];
  const words = (isKey ? [] : wordsOf(wordSchemaOf(schema), vocabulary, typed)).map(
    (label): Suggestion => ({ label, before: spelt(label), after: "", goesOn: false }),
  );
  // After a key, a short form is what people mostly write.
  return { from, to, suggestions: short && !canBeKey && !schema["x-step"] ? words : [...words, ...keys] };
}

/** What a key is for, and what its value must be. */
export function helpOn(schema: ContentSchema): string {
  const value = isList(schema) ? schemaUnder(schema, 0) : schema;
  const isPlain = !isWrittenAsMapping(value) && (value.enum?.length ?? 0) <= 8 && expected(value) !== "text";
  const usual = typeof schema.default === "object" ? undefined : schema.default;
  return [
    schema.description,
    isPlain && `${value === schema ? "It is" : "Each is"} ${expected(value)}.`,
    usual !== undefined && schema.type !== "string" && `By default, ${usual}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function keysOf(
  { schema, siblings, path }: Cursor,
  vocabulary: Vocabulary,
  typed: string,
): { label: string; inner: ContentSchema; isNeeded: boolean }[] {
  const tagKey = schema["x-variants"]?.tag ?? "";
  const tag = readScalar(siblings.get(tagKey) ?? "", schemaUnder(schema, tagKey));
  const names = schema["x-table"] ? { "x-refers-to": String(path[0]) } : (schema.propertyNames ?? {});
  // An entry's id is the key above it.
  const fields = Object.keys(schema.properties ?? {}).filter((key) => key !== "id" || path.length === 0);
  return [...fields, ...wordsOf(names, vocabulary, typed)]
    .filter((key) => !siblings.has(key) && variantAllows(schema, tag, key))
    .filter((key) => goesBeside(schema, [...siblings.keys()], key))
    .map((label) => {
      const inner = schemaUnder(schema, label);
      return {
        label,
        inner,
        isNeeded:
          label !== "name" && inner.default === undefined && schema.required?.includes(label) === true,
      };
    });
}

function wordsOf(
  schema: ContentSchema,
  { root, tables, coined }: Vocabulary,
  typed: string,
): readonly string[] {
  if (schema["x-coined"]) return coined?.[schema["x-coined"]] ?? [];
  if (schema.enum) return schema.enum.map(String);
  if (schema.type === "boolean") return ["true", "false"];
  const entries = tables.find(({ id }) => id === schema["x-refers-to"])?.entries ?? [];
  return entries.map((entry) => referenceTo(entry, root, typed));
}

/** What follows a key, as far as the cursor, and what closes that again. */
function openingOf(
  value: ContentSchema,
  isInFlow: boolean,
  column: number,
  isOutermost: boolean,
): [string, string] {
  const below = `:\n${" ".repeat(column + 2)}`;
  const item = schemaUnder(value, 0);
  if (value["x-pairs"]) return isInFlow ? [": { ", " }"] : [below, ""];
  if (isOutline(value)) return isInFlow ? [": [", "]"] : [`${below}- `, ""];
  if (wordSchemaOf(value)["x-coined"] && item["x-short"]) return [": { ", " }"];
  if (isList(value) && isWrittenAsMapping(item) && !item["x-short"])
    return [isInFlow ? ": { " : `${below}- { `, " }"];
  if (isList(value)) return isInFlow ? [": ", ""] : [": [", "]"];
  if (!isWrittenAsMapping(value) || value["x-short"]) return [": ", ""];
  return isOutermost && !isInFlow ? [below, ""] : [": { ", " }"];
}
