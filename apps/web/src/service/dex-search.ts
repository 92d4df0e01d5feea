import { type DexListing, toLooseId } from "@turnlog/core";
import { type DexSearch, LISTINGS_AT_ONCE } from "../dex-protocol.ts";
import type { Asked } from "./requests.ts";
import type { Services } from "./services.ts";

const PROBLEMS_SHOWN = 20;

interface Searched {
  readonly name: string;
  readonly badges: readonly string[];
  readonly all: string;
}

// Every key that is typed searches every table.
const searched = new WeakMap<DexListing, Searched>();

export async function searchDex({ packs }: Services, request: Asked<"dex">): Promise<DexSearch> {
  const { table: wanted, search = "", limit = LISTINGS_AT_ONCE } = request;
  const pack = await packs.dex(request.pack);
  const tables = pack.tables.map(({ id, title, listings }) => ({
    id,
    title,
    found: matching(listings, search),
  }));
  const asked = tables.find(({ id }) => id === wanted) ?? tables[0];
  const shown = [asked, ...tables].find((table) => table?.found.length) ?? asked;
  const errors = pack.problems.filter(({ severity }) => severity === "error");
  const warnings = pack.problems.filter(({ severity }) => severity === "warning");
  return {
    name: pack.name,
    tables: tables.map(({ id, title, found }) => ({ id, title, matches: found.length })),
    table: shown?.id ?? "",
    listings: shown?.found.slice(0, limit) ?? [],
    problems: [...errors.slice(0, PROBLEMS_SHOWN), ...warnings.slice(0, PROBLEMS_SHOWN)],
    errors: errors.length,
    warnings: warnings.length,
  };
}

/** Those that hold every word: first by their names, then by their badges, then by their summaries. */
function matching(listings: readonly DexListing[], search: string): readonly DexListing[] {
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
