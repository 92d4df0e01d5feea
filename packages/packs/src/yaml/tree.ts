import type { Spot } from "../problems/spot.ts";

/** What an author wrote, with aliases and merge keys resolved, and every scalar still as its source text. */
export type Tree = Scalar | List | Mapping | Unreadable;

interface Written {
  readonly spot: Spot;
}

export interface Scalar extends Written {
  readonly kind: "scalar";
  readonly text: string;
  /** Written as `null`, `~` or nothing at all. */
  readonly isNull: boolean;
  /** Where a comment follows that may have been meant as more of the text, as in `The #1 pick`. */
  readonly cutAt?: Spot;
}

interface List extends Written {
  readonly kind: "list";
  readonly items: readonly Tree[];
}

export interface Mapping extends Written {
  readonly kind: "mapping";
  readonly members: readonly MappingEntry[];
}

/** A value whose error has been reported. Nothing more is said about it. */
interface Unreadable extends Written {
  readonly kind: "unreadable";
}

export interface MappingEntry extends Written {
  readonly key: string;
  readonly value: Tree;
  /** Its value bears an anchor, or is a mapping of values that all do. */
  readonly isAnchored: boolean;
}

/** `types: fire` is a list of one. */
export function itemsOf(tree: Tree): readonly Tree[] {
  return tree.kind === "list" ? tree.items : [tree];
}

export function isNull(tree: Tree): boolean {
  return tree.kind === "scalar" && tree.isNull;
}

/** Nothing follows the colon. */
export function isBlank(tree: Tree): boolean {
  return tree.kind === "scalar" && tree.isNull && tree.text === "";
}
