import { type ContentSchema, perContent } from "@turnlog/core";

const annotationsWithin = perContent((schema: ContentSchema) => {
  // A schema may hold itself. A set that grows is read to its end, and has each once.
  const within = new Set([schema]);
  for (const { items, properties, patternProperties } of within)
    for (const inner of items ? [items] : Object.values(properties ?? patternProperties ?? {}))
      within.add(inner);
  return new Set([...within].flatMap(Object.keys));
});

/** Whether this schema has the annotation at any depth. A search for one can pass over most of a large game. */
export function mayHold(schema: ContentSchema, annotation: keyof ContentSchema): boolean {
  return annotationsWithin(schema).has(annotation);
}
