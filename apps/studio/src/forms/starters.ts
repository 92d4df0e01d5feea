/** First values for whatever is added. They are what is usual in the game, so they are valid and fair from the start. */
import {
  type ContentSchema,
  canonicalJson,
  isObject,
  type JsonObject,
  type Path,
  sameJson,
} from "@turnlog/core";
import type { CheckedTable } from "../workshop/workshop.ts";
import { isList, schemaAt, schemaUnder, wordSchemaOf } from "../yaml/values.ts";

/** For a number up to 100 of which the game has no example. */
const LEVEL_OR_CHANCE = 20;

/** What the entries of a table have at this path. A position in a list stands for all. */
export function samplesAt(entries: readonly unknown[], path: Path): unknown[] {
  return path.reduce<unknown[]>(
    (values, step) =>
      values.flatMap((value) => {
        if (Array.isArray(value)) return value;
        return isObject(value) && Object.hasOwn(value, step) ? [value[step]] : [];
      }),
    [...entries],
  );
}

export function starterOf(
  schema: ContentSchema,
  usual: readonly unknown[],
  tables: readonly CheckedTable[],
): unknown {
  const { type, minimum = 0, maximum = 1, properties, required = [] } = schema;
  // What others say, and the flags that they use, belong to their own stories.
  const samples = wordSchemaOf(schema)["x-coined"] ? [] : usual;
  if (schema["x-coined"]) return `new-${schema["x-coined"]}`;
  if (schema.items?.["x-step"]) return [];
  if (schema["x-pairs"]) return examplePairsOf(schema);
  if (isList(schema)) return [starterOf(schemaUnder(schema, 0), samplesAt(samples, [0]), tables)];
  const numbers = samples.filter((sample) => typeof sample === "number").sort((a, b) => a - b);
  if (numbers.length > 0) return numbers[Math.floor(numbers.length / 2)];
  const isFigures =
    required.length > 0 && required.every((key) => schemaUnder(schema, key).type === "integer");
  const isFreeText = type === "string" && !schema.pattern && !schema.enum && !schema["x-refers-to"];
  if (samples.length > 0 && !isFigures && !isFreeText) return commonest(samples);
  if (type === "object") {
    const keys = Object.keys(properties ?? {}).filter(
      (key) => key === schema["x-short"] || isNeeded(schema, key),
    );
    return Object.fromEntries(
      keys.map((key) => [key, starterOf(schemaUnder(schema, key), samplesAt(samples, [key]), tables)]),
    );
  }
  if (type === "boolean") return true;
  if (type === "integer" || type === "number")
    return schema.default ?? (maximum === 100 ? LEVEL_OR_CHANCE : Math.min(maximum, Math.max(minimum, 1)));
  const table = tables.find(({ id }) => id === schema["x-refers-to"]);
  return schema.enum?.[0] ?? schema.examples?.[0] ?? table?.entries[0]?.id ?? "…";
}

function examplePairsOf(list: ContentSchema): JsonObject[] {
  const { key = "", value = "" } = list["x-pairs"] ?? {};
  return (schemaAt(list, [0, key]).examples ?? []).map((example) => ({ [key]: example, [value]: [] }));
}

/** It has what it must, and what most of its table's entries cannot do without, such as a move's power. */
export function starterEntry(
  schema: ContentSchema,
  table: string,
  entries: readonly unknown[],
  tables: readonly CheckedTable[],
): JsonObject {
  const members = Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => {
    const samples = samplesAt(entries, [key]).filter((sample) => !sameJson(sample, inner.default));
    const item = schemaUnder(inner, 0);
    const joinsOthers = schemaUnder(item, item["x-short"] ?? "")["x-refers-to"] === table;
    const isEssential = isList(inner)
      ? inner.default !== undefined || joinsOthers
      : inner.type === "integer" && inner.default === undefined;
    const isWanted = isNeeded(schema, key) || (isEssential && samples.length * 2 > entries.length);
    return isWanted ? [[key, starterOf(inner, samples, tables)]] : [];
  });
  return Object.fromEntries(members);
}

/** An author must write it. */
export function isNeeded(schema: ContentSchema, key: string): boolean {
  return (
    key !== "id" &&
    key !== "name" &&
    schema.required?.includes(key) === true &&
    schemaUnder(schema, key).default === undefined
  );
}

/** Of equally common ones, the simplest. */
function commonest(samples: readonly unknown[]): unknown {
  const counts = new Map<string, { sample: unknown; count: number }>();
  for (const sample of samples) {
    const text = canonicalJson(sample);
    counts.set(text, { sample, count: (counts.get(text)?.count ?? 0) + 1 });
  }
  return [...counts].sort(([a, x], [b, y]) => y.count - x.count || a.length - b.length)[0]?.[1].sample;
}
