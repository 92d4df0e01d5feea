/** A game's content as a reference to look things up in: tables of entries that link to one another. */

import type { Random } from "../values/random.ts";
import type { Badge } from "./looks.ts";
import type { Fact } from "./scene.ts";

/** An entry as lists show it. */
export interface DexListing {
  readonly table: string;
  readonly id: string;
  readonly name: string;
  readonly badges: readonly Badge[];
  /** A line about it, which searches look in too. */
  readonly summary: string;
  /** Only for somebody to draw. A view makes an emblem where there is no sprite. */
  readonly portrait?: { readonly sprite?: string | undefined } | undefined;
}

export interface DexLink extends DexListing {
  /** What it is to the entry that links to it, such as "Level 16". */
  readonly label?: string | undefined;
}

export type DexSection = { readonly title: string } & (
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "bars"; readonly max: number; readonly items: readonly DexBar[] }
  | { readonly kind: "badges"; readonly items: readonly DexBadges[] }
  /** A row for each, with all that its listing has. */
  | { readonly kind: "links"; readonly items: readonly DexLink[] }
  /** Only their names, since there may be hundreds. */
  | { readonly kind: "names"; readonly items: readonly Pick<DexLink, "table" | "id" | "name">[] }
);

export interface DexBar {
  readonly label: string;
  readonly value: number;
}

export interface DexBadges {
  readonly label: string;
  readonly badges: readonly Badge[];
}

export interface DexDetails {
  readonly description?: string | undefined;
  readonly facts: readonly Fact[];
  /** Views leave out those that are empty. */
  readonly sections: readonly DexSection[];
}

export interface DexTable<Command> {
  /** Its key in packs. */
  readonly id: string;
  readonly title: string;
  readonly listings: readonly DexListing[];
  /** Players are not shown it. It is there so that authors can preview its entries. */
  readonly isForAuthors?: boolean;
  /** `id` is that of one of the listings, here and below. */
  detailsOf(id: string): DexDetails;
  /** How to try the entry, if that can be done. */
  trialOf?(id: string): DexTrial<Command> | undefined;
}

export interface DexTrial<Command> {
  /** What its button says, if not that the entry is tried in battle. */
  readonly action?: string;
  readonly usualLevel: number;
  readonly maxLevel: number;
  readonly options?: readonly TrialOption[];
  /** The first command of a save that is never rated. */
  opening(level: number, random: Random, settings?: TrialSettings): Command;
}

/** Something about how a trial starts: a whole number from 0 to `max`, and so a switch if that is 1. */
export interface TrialOption {
  readonly id: string;
  readonly label: string;
  readonly max: number;
  readonly usual: number;
  /** What each number stands for, if it is a choice. */
  readonly choices?: readonly string[];
}

/** By the ids of options. One that is left out is as usual. */
export type TrialSettings = Readonly<Record<string, number>>;

export interface Dex<Content, Command> {
  tables(content: Content): readonly DexTable<Command>[];
}

export function isShownToPlayers({ listings, isForAuthors }: DexTable<unknown>): boolean {
  return listings.length > 0 && !isForAuthors;
}

/** A listing with its details, as views show them. */
export function pageOfEntry(table: DexTable<unknown>, listing: DexListing): DexListing & DexDetails {
  const { sections, ...details } = table.detailsOf(listing.id);
  return {
    ...listing,
    ...details,
    sections: sections.filter((each) => each.kind === "text" || each.items.length > 0),
  };
}

/** Leaves out those with no value. */
export function factsOf(values: Readonly<Record<string, string | number | undefined>>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value === undefined || value === "" ? [] : { label, value: String(value) },
  );
}

export function namesSection(title: string, listings: readonly DexListing[]): DexSection {
  return { kind: "names", title, items: listings.map(({ table, id, name }) => ({ table, id, name })) };
}
