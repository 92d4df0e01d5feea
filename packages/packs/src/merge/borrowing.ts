/** What a game takes from the packs of the game that it borrows from. */
import { type ContentSchema, closest, memberSchema, type Plugin } from "@turnlog/core";
import type { Pack } from "../pack/pack.ts";
import type { MappingEntry } from "../yaml/tree.ts";
import { childSchema, type Slot } from "./draft.ts";

/** A pack with the game that it was written for, which need not be the one that is played. */
export interface Layer {
  readonly pack: Pack;
  readonly game: Plugin;
  /** The packs that it extends, whether it names them or not. */
  readonly parents: readonly Pack[];
  /** If the pack names no game, the games that borrow from the one that it was taken for. */
  readonly borrowers: readonly Plugin[];
}

/** The game in which packs for `own` are played, beside packs for `others`. */
export function hostOf(own: Plugin, others: readonly (Plugin | undefined)[]): Plugin {
  return others.find((other) => other?.borrows?.game === own.id) ?? own;
}

/** The top-level members of each of a layer's documents that `host` reads. */
export function membersFor(host: Plugin, { pack, game }: Layer): (readonly MappingEntry[])[] {
  const tables = game.id === host.id ? undefined : host.borrows?.tables;
  // A misspelt table is taken too, so that it is reported.
  const isTaken = ({ key }: MappingEntry): boolean =>
    tables === undefined ||
    (memberSchema(game.schemas.content, key) ? tables.includes(key) : closest(key, tables) !== undefined);
  return pack.documents.map(({ members }) => members.filter(isTaken));
}

/** What another game has in the place of `slot`. */
export function schemaIn(game: Plugin, { parent, key }: Slot): ContentSchema | undefined {
  if (parent === undefined) return game.schemas.content;
  const outer = schemaIn(game, parent.slot);
  // One game's list of one is the other's mapping.
  if (typeof key === "number") return outer?.items ?? outer;
  return outer && childSchema(outer, key);
}
