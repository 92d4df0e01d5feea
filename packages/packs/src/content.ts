import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type ContentSchema, messageOf, type Path, toId } from "@turnlog/core";
import { type Branch, childSchema, type Draft, isWrittenAsMapping } from "./draft.ts";
import type { Pack } from "./pack.ts";
import type { Place, Problems } from "./problems.ts";
import { itemsOf, type Scalar, type Tree } from "./tree.ts";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const BOOLEANS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** Turns a draft into content: tables become lists, text becomes what the schema wants, defaults fill in. */
export class ContentBuilder {
  /** The sprite files that were read. */
  readonly images: string[] = [];
  readonly #problems: Problems;

  constructor(problems: Problems) {
    this.#problems = problems;
  }

  build(draft: Draft, schema: ContentSchema): unknown {
    if (draft.kind === "leaf") return this.#value(draft.tree, schema, draft.pack);
    const members = [...draft.children].map(
      ([key, child]) => [key, this.build(child, childSchema(schema, key) ?? {}), child] as const,
    );
    if (!schema["x-table"]) return withDefaults(Object.fromEntries(members), schema);
    return members.map(([id, fields, child]) =>
      child.kind === "branch" ? Object.assign({ id, name: child.writtenAs }, fields) : fields,
    );
  }

  #value(tree: Tree, schema: ContentSchema, pack: Pack): unknown {
    const { items } = schema;
    if (items && !isWrittenAsMapping(schema))
      return itemsOf(tree).map((item) => this.#value(item, items, pack));
    if (tree.kind === "scalar") return this.#scalar(tree, schema, pack);
    if (tree.kind === "list") return null;
    const members = tree.members.map(({ key, value }) => [
      key,
      this.#value(value, childSchema(schema, key) ?? {}, pack),
    ]);
    return withDefaults(Object.fromEntries(members), schema);
  }

  #scalar({ text, place }: Scalar, schema: ContentSchema, pack: Pack): unknown {
    if (schema["x-refers-to"]) return toId(text);
    if (schema["x-image"]) return this.#image(resolve(pack.location.folder, text), place);
    if (schema.enum) return schema.enum.find((option) => toId(String(option)) === toId(text)) ?? text;
    if (schema.type === "boolean") return BOOLEANS.get(toId(text)) ?? text;
    const numeric = schema.type === "integer" || schema.type === "number";
    return numeric && NUMBER.test(text.trim()) ? Number(text) : text;
  }

  #image(path: string, place: Place): string {
    const prefix = `data:image/${/\.png$/i.test(path) ? "png" : "svg+xml"};base64,`;
    try {
      this.images.push(path);
      return prefix + readFileSync(path).toString("base64");
    } catch (error) {
      this.#problems.error(place, `This sprite cannot be read: ${messageOf(error)}.`);
      return prefix;
    }
  }
}

function withDefaults(fields: Record<string, unknown>, schema: ContentSchema): Record<string, unknown> {
  for (const [key, inner] of Object.entries(schema.properties ?? {})) {
    if (Object.hasOwn(fields, key) || inner.default === undefined) continue;
    fields[key] = inner.type === "object" ? withDefaults({ ...inner.default }, inner) : inner.default;
  }
  return fields;
}

/** Where the author wrote the value at this path of the content, or else the nearest thing around it. */
export function placeOf(root: Branch, path: Path): Place {
  let draft: Draft = root;
  for (const [depth, step] of path.entries()) {
    if (draft.kind === "leaf") return placeIn(draft.tree, path.slice(depth));
    const child: Draft | undefined =
      typeof step === "number" ? [...draft.children.values()][step] : draft.children.get(step);
    if (child === undefined) return draft.place;
    draft = child;
  }
  return draft.kind === "leaf" ? draft.tree.place : draft.place;
}

function placeIn(tree: Tree, [step, ...rest]: Path): Place {
  const inner =
    typeof step === "number"
      ? itemsOf(tree)[step]
      : tree.kind === "mapping" && tree.members.find(({ key }) => key === step)?.value;
  return inner ? placeIn(inner, rest) : tree.place;
}
