import { type ContentSchema, perContent } from "@turnlog/core";

/** Where a game's content holds a map: in a table whose entries have a position, and a list of ways to one another. */
export interface RegionShape {
  readonly table: string;
  /** The key of an entry's `x` and `y`, and the most that either may be. */
  readonly position: string;
  readonly limit: number;
  /** The key of an entry's ways, and the key in a way that names its other end. */
  readonly ways: string;
  readonly to: string;
  /** The key that tells sorts of place apart, with its choices. */
  readonly sort: { readonly key: string; readonly choices: readonly unknown[] } | undefined;
  /** The setting that names one of the places, from which those with no position are laid out. */
  readonly start: readonly string[] | undefined;
}

export const regionShapeOf: (content: ContentSchema) => RegionShape | undefined = perContent(findShape);

function findShape(content: ContentSchema): RegionShape | undefined {
  for (const [table, { items: entry = {}, "x-table": noun }] of membersOf(content)) {
    const position = membersOf(entry).find(([, { properties }]) => properties?.x && properties.y);
    const [ways] = membersOf(entry).flatMap(([key, { items }]) =>
      items ? pathsTo(table, items).flatMap(([to]) => (to ? { ways: key, to } : [])) : [],
    );
    if (noun === undefined || position === undefined || ways === undefined) continue;
    const key = entry["x-variants"]?.tag;
    return {
      table,
      position: position[0],
      limit: position[1].properties?.x?.maximum ?? Number.POSITIVE_INFINITY,
      ...ways,
      sort: key === undefined ? undefined : { key, choices: entry.properties?.[key]?.enum ?? [] },
      start: pathsTo(table, content)[0],
    };
  }
  return undefined;
}

function membersOf({ properties = {} }: ContentSchema): [string, ContentSchema][] {
  return Object.entries(properties);
}

/** The references to the table that are in no list. */
function pathsTo(table: string, schema: ContentSchema): string[][] {
  if (schema["x-refers-to"] === table) return [[]];
  return membersOf(schema).flatMap(([key, inner]) => pathsTo(table, inner).map((path) => [key, ...path]));
}
