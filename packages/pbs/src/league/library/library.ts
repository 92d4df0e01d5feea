/** league-core or league-gen9, which an imported pack extends, and from which it takes all behaviour. */

import type { Move } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { type Entry, toLooseId } from "@turnlog/core";
import { Ids } from "../../pokemon/ids.ts";

export type { Ability, Item, Move } from "@turnlog/battle-content";
export type { Place, Trainer } from "@turnlog/campaign";

export type Library = Content;
export type Effect = NonNullable<Move["effects"]>[number];
export type Hook = NonNullable<Move["hooks"]>[number];
export type Evolution = NonNullable<Content["species"][number]["evolves"]>[number];

/** League's ids are loose, so VINEWHIP is the library's `vine-whip`. */
export function looseIds(inherited: readonly Entry[] = []): Ids {
  return new Ids(toLooseId, new Map(inherited.map(({ id }) => [toLooseId(id), id])));
}

const movesByLooseId = new WeakMap<Library, ReadonlyMap<string, Move>>();

export function standardMove(id: string, library: Library): Move | undefined {
  const moves =
    movesByLooseId.get(library) ?? new Map(library.moves.map((move) => [toLooseId(move.id), move]));
  movesByLooseId.set(library, moves);
  const move = moves.get(toLooseId(id));
  return move?.effect_missing ? undefined : move;
}
