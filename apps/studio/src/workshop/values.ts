import { type ContentSchema, isObject, memberSchema } from "@turnlog/core";
import { type Inspection, yamlOf } from "@turnlog/packs";
import type { EntryRef } from "./workshop.ts";

/** In `path`, an entry of a table goes by its id, and an item of any other list by its position. */
export function valueIn(inspection: Inspection | undefined, path: readonly string[]): unknown {
  let schema: ContentSchema | undefined = inspection?.game?.schemas.content;
  let value = inspection?.content;
  for (const step of path) {
    if (Array.isArray(value)) {
      value = schema?.["x-table"] ? value.find(({ id }) => id === step) : value[Number(step)];
      schema = schema?.items;
    } else {
      value = isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
      schema = schema && memberSchema(schema, step);
    }
  }
  return value;
}

/** As one pack would write it. */
export function entryAsYaml(inspection: Inspection, { table, id }: EntryRef): string | undefined {
  const entry = valueIn(inspection, [table, id]);
  const schema = inspection.game && memberSchema(inspection.game.schemas.content, table);
  return entry !== undefined && schema ? `${yamlOf([entry], schema, inspection.assets)}\n` : undefined;
}
