import type { Place } from "./problems.ts";

/** What an author wrote, with aliases and merge keys resolved, and every scalar still as its source text. */
export type Tree = Scalar | List | Mapping;

export interface Scalar {
  readonly kind: "scalar";
  readonly text: string;
  /** Written as `null`, `~` or nothing at all. */
  readonly isNull: boolean;
  readonly place: Place;
}

export interface List {
  readonly kind: "list";
  readonly items: readonly Tree[];
  readonly place: Place;
}

export interface Mapping {
  readonly kind: "mapping";
  readonly members: readonly Member[];
  readonly place: Place;
}

export interface Member {
  readonly key: string;
  readonly place: Place;
  readonly value: Tree;
}

/** `types: fire` is a list of one. */
export function itemsOf(tree: Tree): readonly Tree[] {
  return tree.kind === "list" ? tree.items : [tree];
}
