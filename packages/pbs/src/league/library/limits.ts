/** What a League pack can hold, read from its schema, so that an import never writes what the check would refuse. */
import { type ContentSchema, memberSchema } from "@turnlog/core";
import { league } from "@turnlog/game-league";
import type { Range } from "../../read/section.ts";

/** Each key of a path is looked up in the entries of the list before it. */
function schemaAt(path: string): ContentSchema {
  const root: ContentSchema = league.schemas.content;
  return path.split(".").reduce((schema, key) => memberSchema(schema.items ?? schema, key) ?? {}, root);
}

function rangeAt(path: string): Range {
  const { minimum, maximum } = schemaAt(path);
  if (minimum === undefined || maximum === undefined) throw new TypeError(`League has no range at ${path}.`);
  return { least: minimum, most: maximum };
}

function lengthAt(path: string): number {
  const { maxItems } = schemaAt(path);
  if (maxItems === undefined) throw new TypeError(`League has no list at ${path}.`);
  return maxItems;
}

export const LEAGUE_RANGES: Readonly<
  Record<"pp" | "price" | "catchRate" | "weight" | "encounterWeight" | "iv" | "friendship", Range>
> = {
  pp: rangeAt("moves.pp"),
  price: rangeAt("items.price"),
  catchRate: rangeAt("species.catch_rate"),
  weight: rangeAt("species.weight"),
  encounterWeight: rangeAt("places.wild.weight"),
  friendship: rangeAt("species.friendship"),
  iv: rangeAt("trainers.team.iv"),
};

export const MOST_ABILITIES: number = lengthAt("species.abilities");
export const MOST_EVOLUTION_MOVES: number = lengthAt("species.evolution_moves");
export const MOST_TEACHABLE: number = lengthAt("species.teachable");
export const MOST_BRANCHES: number = lengthAt("species.evolves");
export const MOST_WILD: number = lengthAt("places.wild");
export const MOST_TRAINERS: number = lengthAt("places.trainers");
export const MOST_IN_A_SHOP: number = lengthAt("places.shop");
export const MOST_FINDS: number = lengthAt("places.finds");
export const MOST_ITEMS: number = lengthAt("trainers.items");
export const MOST_IN_A_TEST: number = lengthAt("moves.hooks.if.move");
