/** A game's schemas in the form in which a release pins them. */
import { readFileSync } from "node:fs";
import { engineEventSchemas } from "../packages/core/src/index.ts";
import { withSharedHoisted } from "../packages/games/src/shared-schemas.ts";

/** Leaves out what only pack authors meet, and which is free to change. */
function constraintsOf(schemas, replace = (value) => value) {
  const forAuthors = (key) => /^(description|default|x-(?!table$|refers-to$).*)$/.test(key);
  return JSON.parse(
    JSON.stringify(schemas, function (key, value) {
      const inSchema = typeof this.type === "string" || Array.isArray(this.enum);
      return inSchema && forAuthors(key) ? undefined : replace(value);
    }),
  );
}

/** Beside logs of format 2 each shared part is written once. Beside those of format 1 it is written wherever it stands. */
export function schemasAsPinned({ schemas }, format) {
  const all = { ...schemas, events: { ...engineEventSchemas, ...schemas.events } };
  if (format > 1) return constraintsOf(withSharedHoisted(all));
  // A story's steps and tests hold themselves, and came later.
  return constraintsOf(all, (value) =>
    ["step", "story-test"].includes(value?.["x-shared"]) ? value["x-shared"] : value,
  );
}

export function readSchemas(file, format) {
  // Naming a picture is a second way to write it, which came with log format 2 and is no part of any rules.
  return JSON.parse(readFileSync(file, "utf8"), (key, value) =>
    format === 1 && key === "pattern" && value.startsWith("^data:image/")
      ? `${value}|^sha256:[0-9a-f]{64}$`
      : value,
  );
}

/** Pinned schemas with each shared part back in its places. */
export function withSharedInPlace({ definitions = {}, ...schemas }) {
  const parts = Object.fromEntries(Object.keys(definitions).map((name) => [name, { "x-shared": name }]));
  const placed = (value) =>
    JSON.parse(JSON.stringify(value), (_, node) => (node?.$ref ? parts[node.$ref.split("/").at(-1)] : node));
  for (const [name, part] of Object.entries(parts)) Object.assign(part, placed(definitions[name]));
  return placed(schemas);
}
