/** Making, renaming and deleting whole entries. Each is one step to undo. */
import {
  assetKindOf,
  type ContentSchema,
  isObject,
  type JsonObject,
  NAME_LIMIT,
  sameJson,
  TurnlogError,
  toId,
} from "@turnlog/core";
import type { Studio } from "../context/studio.ts";
import type { Change } from "../draft/draft.ts";
import type { CheckedEntry, EntryRef } from "../workshop/workshop.ts";
import { PackText } from "../yaml/pack-text.ts";
import { entryNamed } from "../yaml/spelling.ts";
import { idKey, schemaAt, schemaUnder } from "../yaml/values.ts";
import { assetFile } from "./asset-file.ts";
import { starterEntry } from "./starters.ts";

/** A usual entry of the table, or a copy of the one with the id `copyOf`. It is then selected. */
export async function newEntry(studio: Studio, table: string, name: string, copyOf?: string): Promise<void> {
  checkName(studio, table, name);
  const { keys, files } =
    copyOf === undefined
      ? { keys: await usualKeys(studio, table), files: [] }
      : await copiedKeys(studio, { table, id: copyOf }, name);
  change(studio, (pack) => pack.set([table, name], keys), files);
  studio.select({ entry: { table, id: toId(name) } });
}

/** An inherited entry keeps its id, which other packs use, and changes only the name that players see. */
export function renameEntry(studio: Studio, { table, id }: EntryRef, name: string): void {
  const content = contentOf(studio);
  const isInherited = entryOf(studio, { table, id })?.inherited;
  if (!isInherited && idKey(content, name) !== idKey(content, id)) checkName(studio, table, name);
  change(studio, (pack) => {
    if (isInherited) pack.set([table, id, "name"], name);
    else {
      pack.remove([table, id, "name"]);
      pack.rename(table, id, name);
    }
  });
}

/** An inherited entry is taken out of the game. */
export function deleteEntry(studio: Studio, { table, id }: EntryRef): void {
  const isInherited = entryOf(studio, { table, id })?.inherited;
  const others = entriesOf(studio, table).filter((entry) => entry.id !== id);
  change(studio, (pack) => (isInherited ? pack.set([table, id], null) : pack.remove([table, id])));
  const next = others.findLast(({ written }) => written) ?? others[0];
  studio.select(next ? { entry: { table, id: next.id } } : { settings: true });
}

export function checkName(studio: Studio, table: string, name: string): void {
  const content = contentOf(studio);
  const taken = entryNamed(entriesOf(studio, table), content, name);
  const noun = schemaUnder(content, table)["x-table"];
  if (taken)
    throw new TurnlogError(`The ${noun} ${taken.name} exists already.`, { nextStep: "Choose another name." });
  if (name.length > NAME_LIMIT) throw new TurnlogError(`A name can have at most ${NAME_LIMIT} characters.`);
  if (!/[\p{L}\p{N}]/u.test(name)) throw new TurnlogError("A name needs a letter or a digit.");
}

export async function usualKeys(studio: Studio, table: string): Promise<JsonObject> {
  const entries = await studio.workshop.valueAt([table]);
  const schema = schemaAt(contentOf(studio), [table, ""]);
  return starterEntry(schema, table, Array.isArray(entries) ? entries : [], studio.checked?.tables ?? []);
}

async function copiedKeys(
  studio: Studio,
  { table, id }: EntryRef,
  name: string,
): Promise<{ keys: JsonObject; files: Change[] }> {
  const { draft, workshop } = studio;
  const content = contentOf(studio);
  const isInherited = entryOf(studio, { table, id })?.inherited;
  const original = isInherited
    ? await workshop.valueAt([table, id])
    : new PackText(draft, content).get([table, id]);
  const keys: Record<string, unknown> = {};
  const files: Change[] = [];
  for (const [key, value] of Object.entries(isObject(original) ? original : {})) {
    const schema = schemaAt(content, [table, id, key]);
    if (key === "id" || key === "name" || (isInherited && sameJson(value, schema.default))) continue;
    // A pack can show only the pictures in its own folder.
    const uri = isInherited && assetKindOf(schema) && (await workshop.asset(String(value)));
    const file = uri && assetFile(draft, name, uri, files);
    if (file) files.push(file);
    keys[key] = file ? file.path : value;
  }
  return { keys, files };
}

function change(studio: Studio, edit: (pack: PackText) => void, files: readonly Change[] = []): void {
  const pack = new PackText(studio.draft, contentOf(studio));
  edit(pack);
  studio.draft.apply([...files, ...pack.changes]);
}

export function contentOf({ game }: Studio): ContentSchema {
  if (game === undefined)
    throw new TurnlogError("The pack is for no known game.", { nextStep: 'Mend its "game" line first.' });
  return game.schemas.content;
}

export function entriesOf({ checked }: Studio, table: string): readonly CheckedEntry[] {
  return checked?.tables.find(({ id }) => id === table)?.entries ?? [];
}

function entryOf(studio: Studio, { table, id }: EntryRef): CheckedEntry | undefined {
  return entriesOf(studio, table).find((entry) => entry.id === id);
}
