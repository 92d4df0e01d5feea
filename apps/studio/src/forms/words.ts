/** The words that a field can hold: the entries of a table, the names that authors have coined, or those of a fixed list. */
import { type ContentSchema, capitalised, isObject, type JsonObject, type Path, toId } from "@turnlog/core";
import { type Studio, useStudio } from "../context/studio.ts";
import type { EntryRef } from "../workshop/workshop.ts";
import { entryNamed, referenceTo } from "../yaml/spelling.ts";
import { schemaAt, schemaUnder } from "../yaml/values.ts";
import { checkName, entriesOf, usualKeys } from "./entries.ts";
import { type Form, itemsIn, labelOf } from "./form.ts";
import type { Choosing } from "./picker.tsx";
import { isNeeded } from "./starters.ts";

export interface Words {
  /** What one of them is called. */
  readonly noun: string | undefined;
  find(word: unknown): { readonly label: string; readonly entry?: EntryRef };
  /** `placed` says what to write where, for the word that is chosen. `beside` is a word to take the spelling from. */
  choosing(title: string, placed: (word: string) => readonly [Path, unknown], beside?: unknown): Choosing;
}

export function isWord(schema: ContentSchema): boolean {
  return schema.enum !== undefined || schema["x-refers-to"] !== undefined || schema["x-coined"] !== undefined;
}

export function useWords(form: Form, schema: ContentSchema, onInvented?: (name: string) => void): Words {
  const studio = useStudio();
  const { sheet } = form;
  if (schema["x-coined"]) return coinedWords(studio, form, schema["x-coined"]);
  const table = schema["x-refers-to"];
  const entries = entriesOf(studio, table ?? "");
  const noun = schemaUnder(sheet.root, table ?? "")["x-table"];
  return {
    noun,
    find(word) {
      if (table === undefined) return { label: labelOf(String(word)) };
      const entry = entryNamed(entries, sheet.root, String(word));
      return entry
        ? { label: capitalised(entry.name), entry: { table, id: entry.id } }
        : { label: String(word) };
    },
    choosing: (title, placed, beside) => ({
      title,
      options: () =>
        schema.enum?.map((word) => ({ value: String(word), label: labelOf(String(word)) })) ??
        entries
          .toSorted((a, b) => Number(a.inherited) - Number(b.inherited) || (a.name < b.name ? -1 : 1))
          .map((entry) => ({
            value: referenceTo(entry, sheet.root, String(beside ?? "")),
            label: capitalised(entry.name),
            note: entry.inherited ? undefined : "yours",
          })),
      onPick: (word) => sheet.set(...placed(word)),
      invention:
        table === undefined || noun === undefined
          ? undefined
          : {
              noun,
              async make(name) {
                checkName(studio, table, name);
                const keys = await keysToInvent(studio, form, table);
                sheet.set(...placed(name), { prepare: (pack) => pack.set([table, name], keys) });
                onInvented?.(toId(name));
              },
            },
    }),
  };
}

/** Using one is all that it takes to make it. */
function coinedWords({ checked }: Studio, { sheet }: Form, noun: string): Words {
  return {
    noun,
    find: (word) => ({ label: String(word) }),
    choosing: (title, placed) => ({
      title,
      options: () => (checked?.coined[noun] ?? []).map((name) => ({ value: name, label: name })),
      onPick: (word) => sheet.set(...placed(word)),
      invention: { noun, make: async (name) => sheet.set(...placed(name)) },
    }),
  };
}

/** It takes after the entry for which it is made: the move of a fire species is a fire move. */
async function keysToInvent(studio: Studio, { sheet }: Form, table: string): Promise<JsonObject> {
  const holder = sheet.schemaAt(sheet.base);
  const own = sheet.valueAt(sheet.base);
  const keys = Object.entries(await usualKeys(studio, table)).map(([key, usual]) => {
    const wanted = schemaAt(sheet.root, [table, "", key])["x-refers-to"];
    const like = Object.entries(holder.properties ?? {}).find(
      ([name, { items }]) =>
        wanted !== undefined && isNeeded(holder, name) && items?.["x-refers-to"] === wanted,
    );
    return [key, (like && isObject(own) && itemsIn(own[like[0]])[0]) || usual];
  });
  return Object.fromEntries(keys);
}
