/** The keys and words of a content schema. A shared part counts once, and so does a list of words, wherever they stand. */

/** These parts spread the keys of another into their own. */
const SAME = { hook: "actions", effect: "actions", "creature-test": "test" };

const placeOf = ({ "x-shared": shared }, within) => SAME[shared] ?? shared ?? within;
const wordOf = (words, word) => `${word}, of ${words.slice(0, 3).join("|")}`;
const valuesOf = (schema) => schema.patternProperties?.["^.*$"];

/** `seen` holds the shared parts that have been listed, since one may hold itself. */
export function vocabularyOf(schema, within = "", seen = new Set()) {
  if (schema === undefined || seen.has(schema["x-shared"])) return [];
  if (schema["x-shared"]) seen.add(schema["x-shared"]);
  const place = placeOf(schema, within);
  return [
    ...(schema.enum ?? []).map((word) => wordOf(schema.enum, word)),
    ...[schema.items, schema.propertyNames, valuesOf(schema)].flatMap((part) =>
      vocabularyOf(part, place, seen),
    ),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, member]) => [
      `${place}.${key}`,
      ...vocabularyOf(member, `${place}.${key}`, seen),
    ]),
  ];
}

export function vocabularyIn(value, schema, within = "") {
  if (schema === undefined) return [];
  const place = placeOf(schema, within);
  if (schema.enum) return [wordOf(schema.enum, value)];
  if (Array.isArray(value)) return value.flatMap((item) => vocabularyIn(item, schema.items, place));
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, member]) =>
    schema.properties
      ? [`${place}.${key}`, ...vocabularyIn(member, schema.properties[key], `${place}.${key}`)]
      : [...vocabularyIn(key, schema.propertyNames), ...vocabularyIn(member, valuesOf(schema), place)],
  );
}

/** Today's schema, which says what is shared, with only the keys and words of a released one. */
export function withoutAdditions(today, released) {
  if (typeof released !== "object" || Array.isArray(released)) return released;
  const kept = Object.entries(released).map(([key, part]) => [key, withoutAdditions(today[key], part)]);
  return { ...Object.fromEntries(kept), ...(today["x-shared"] && { "x-shared": today["x-shared"] }) };
}
