/** The phrases that messages are made of. They speak of keys and values, never of schemas. */
import { ASSET_KINDS, assetKindOf, type ContentSchema, listWords, MEDIA } from "@turnlog/core";

const QUOTE_LENGTH = 70;
const NAMES_LISTED = 5;

export function quoted(text: string): string {
  const [firstLine = ""] = text.slice(0, QUOTE_LENGTH).split("\n");
  return `"${firstLine}${firstLine.length < text.length ? "…" : ""}"`;
}

/** `a, b and c`, or `a, b, c, d and 12 more`. */
export function someOf(names: readonly string[]): string {
  if (names.length <= NAMES_LISTED) return listWords(names, "and");
  return `${names.slice(0, NAMES_LISTED - 1).join(", ")} and ${names.length - NAMES_LISTED + 1} more`;
}

/** What would be right, to follow "must be". */
export function expected(schema: ContentSchema): string {
  const short = schema.properties?.[schema["x-short"] ?? ""];
  if (short) return `${expected(short)}, or keys with values, as in {${schema["x-short"]}: …}`;
  if (schema["x-expected"]) return schema["x-expected"];
  if (schema.enum) return listWords(schema.enum.map(String), "or");
  if (schema["x-table"]) return 'names, each followed by ":" and its keys, with no "-" before them';
  if (schema["x-refers-to"]) return `the name of one of the ${schema["x-refers-to"]}`;
  const asset = assetKindOf(schema);
  if (asset) return `the path of ${MEDIA[ASSET_KINDS[asset].medium].formats} file`;
  switch (schema.type) {
    case "integer":
      return `a whole number${rangeOf(schema)}`;
    case "number":
      return `a number${rangeOf(schema)}`;
    case "boolean":
      return "true or false";
    case "array":
      return "a list, as in [a, b]";
    case "object":
      return `keys with values, as in {${sampleKeysOf(schema).join(": …, ")}: …}`;
    default:
      return "text";
  }
}

function rangeOf({ minimum, maximum }: ContentSchema): string {
  const bounded = maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  if (minimum === undefined) return bounded ? `, ${maximum} or less` : "";
  return bounded ? ` from ${minimum} to ${maximum}` : `, ${minimum} or more`;
}

function sampleKeysOf({ properties = { key: {} }, required = [] }: ContentSchema): string[] {
  const keys = Object.keys(properties).filter((key) => key !== "id" && key !== "name");
  const needed = keys.filter((key) => required.includes(key) && properties[key]?.default === undefined);
  return (needed.length > 0 ? needed : keys).slice(0, 2);
}
