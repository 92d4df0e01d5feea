/** The packs merged so far, with the place where each part was last written. */
import { type ContentSchema, memberSchema, toId } from "@turnlog/core";
import type { Pack } from "./pack.ts";
import type { Place, Problems } from "./problems.ts";
import { didYouMean } from "./suggest.ts";
import type { Member, Tree } from "./tree.ts";

export type Draft = Branch | Leaf;

export interface Branch {
  readonly kind: "branch";
  /** The key as it was first written, which is an entry's default name. */
  readonly writtenAs: string;
  readonly place: Place;
  readonly children: Map<string, Draft>;
}

export interface Leaf {
  readonly kind: "leaf";
  readonly place: Place;
  readonly tree: Tree;
  readonly pack: Pack;
}

export function mergePacks(
  packs: readonly Pack[],
  schema: ContentSchema,
  at: Place,
  problems: Problems,
): Branch {
  const root: Branch = { kind: "branch", writtenAs: "", place: at, children: new Map() };
  for (const pack of packs) new Merger(pack, problems).merge(root, schema, pack.members);
  return root;
}

export function childSchema(schema: ContentSchema, key: string): ContentSchema | undefined {
  return schema["x-table"] ? schema.items : memberSchema(schema, key);
}

export function isWrittenAsMapping(schema: ContentSchema): boolean {
  return schema.type === "object" || schema["x-table"] !== undefined;
}

class Merger {
  readonly #pack: Pack;
  readonly #problems: Problems;
  readonly #written = new Map<Branch["children"], Map<string, Place>>();

  constructor(pack: Pack, problems: Problems) {
    this.#pack = pack;
    this.#problems = problems;
  }

  merge(into: Branch, schema: ContentSchema, members: readonly Member[]): void {
    for (const member of members) {
      const key = schema["x-table"] || schema.propertyNames ? toId(member.key) : member.key;
      const inner = childSchema(schema, key);
      if (inner === undefined) {
        const suggestion = didYouMean(key, Object.keys(schema.properties ?? {}));
        this.#problems.error(member.place, `Unknown key "${member.key}".${suggestion}`);
      } else if (inner["x-table"] || this.#isFirstUse(into, key, member)) {
        this.#set(into, key, inner, member);
      }
    }
  }

  #isFirstUse(parent: Branch, key: string, member: Member): boolean {
    const written = this.#written.get(parent.children) ?? new Map<string, Place>();
    const earlier = written.get(key);
    if (earlier) {
      const where = `${earlier.file}:${earlier.line}:${earlier.column}`;
      this.#problems.error(member.place, `"${member.key}" is already defined at ${where}. Keep one of them.`);
    }
    this.#written.set(parent.children, written.set(key, earlier ?? member.place));
    return earlier === undefined;
  }

  #set(
    { children }: Branch,
    key: string,
    schema: ContentSchema,
    { key: writtenAs, place, value }: Member,
  ): void {
    if (value.kind === "scalar" && value.isNull) {
      // `species:` with nothing under it is a table yet to be filled, not one to be emptied.
      if (value.text !== "" || !schema["x-table"]) children.delete(key);
    } else if (value.kind === "mapping" && isWrittenAsMapping(schema)) {
      const earlier = children.get(key);
      const branch: Branch =
        earlier?.kind === "branch" && !schema["x-whole"]
          ? { ...earlier, place }
          : { kind: "branch", writtenAs, place, children: new Map() };
      children.set(key, branch);
      this.merge(branch, schema, value.members);
    } else {
      children.set(key, { kind: "leaf", place, tree: value, pack: this.#pack });
    }
  }
}
