import { toLooseId } from "../text/text.ts";
import type { DexListing, DexTable } from "./dex.ts";

export const LISTINGS_AT_ONCE = 60;

export interface DexQuery {
  readonly table?: string | undefined;
  readonly search?: string | undefined;
  readonly limit?: number | undefined;
}

/** One table of a dex, as far as it matches a search. */
export interface DexMatches {
  readonly tables: readonly { readonly id: string; readonly title: string; readonly matches: number }[];
  /** The one that was asked for, unless only others have a match. */
  readonly table: string;
  readonly listings: readonly DexListing[];
}

interface Searched {
  readonly name: string;
  readonly badges: readonly string[];
  readonly all: string;
}

// Every key that is typed searches every table.
const searched = new WeakMap<DexListing, Searched>();

export function searchTables(
  all: readonly DexTable<unknown>[],
  { table: wanted, search = "", limit = LISTINGS_AT_ONCE }: DexQuery,
): DexMatches {
  const tables = all.map(({ id, title, listings }) => ({
    id,
    title,
    found: searchListings(listings, search),
  }));
  const asked = tables.find(({ id }) => id === wanted) ?? tables[0];
  const shown = [asked, ...tables].find((table) => table?.found.length) ?? asked;
  return {
    tables: tables.map(({ id, title, found }) => ({ id, title, matches: found.length })),
    table: shown?.id ?? "",
    listings: shown?.found.slice(0, limit) ?? [],
  };
}

/** Those that hold every word: first by their names, then by their badges, then by their summaries. */
export function searchListings(listings: readonly DexListing[], search: string): readonly DexListing[] {
  const words = search
    .split(/[\s,]+/)
    .map(toLooseId)
    .filter(Boolean);
  if (words.length === 0) return listings;
  const phrase = words.join("");
  const rankOf = ({ name, badges }: Searched): number =>
    [
      name === phrase,
      words.every((word) => badges.includes(word)),
      name.startsWith(phrase),
      name.includes(phrase),
      true,
    ].indexOf(true);
  return listings
    .filter((listing) => words.every((word) => textOf(listing).all.includes(word)))
    .sort((a, b) => rankOf(textOf(a)) - rankOf(textOf(b)));
}

function textOf(listing: DexListing): Searched {
  const known = searched.get(listing);
  if (known) return known;
  const name = toLooseId(listing.name);
  const badges = listing.badges.map(({ label }) => toLooseId(label));
  const all = [name, ...badges, ...listing.summary.split(" ").map(toLooseId)].join(" ");
  searched.set(listing, { name, badges, all });
  return { name, badges, all };
}
