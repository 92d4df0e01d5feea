/** What can be set in a build. Each field knows its value, what it may be instead, and how to change it. */
import {
  abilitiesOpenTo,
  asBrought,
  type Build,
  isBanned,
  legalMovesOf,
  MOST_EFFORT,
  NATURES,
  natureEffect,
} from "@turnlog/battle";
import { capitalised, type DexListing, entry, type SheetNumber, type SheetPick } from "@turnlog/core";
import { MAX_LEVEL, MOVE_SLOTS, STAT_NAMES, type Stat, typeBadge } from "@turnlog/formulas";
import { listingOf, listingsOf } from "../dex/listings.ts";
import type { Draft } from "./draft.ts";

export interface PickField extends SheetPick {
  options(): DexListing[];
  /** `id` is that of one of the options. */
  with(id: string): Build;
}

export interface NumberField extends SheetNumber {
  with(value: number): Build;
}

const NONE: DexListing = { table: "", id: "", name: "None", badges: [], summary: "" };

export function picksOf(build: Build, draft: Draft): PickField[] {
  const { format, content } = draft;
  const species = entry(content.species, build.species);
  const allowed = (table: "abilities" | "items", ids: readonly string[]): DexListing[] =>
    listingsOf(
      table,
      ids.filter((id) => !isBanned(format, table, id)),
      content,
    );
  const held = (): string[] =>
    content.items.flatMap(({ id, use, berry, hooks }) => (use && !berry && !hooks ? [] : id));
  const type = (id: string): DexListing => {
    const { name, ...rest } = entry(content.types, id);
    return { table: "types", id, name, badges: [typeBadge({ name, ...rest })], summary: "" };
  };
  const tera: PickField = {
    field: "tera",
    label: "Tera type",
    chosen: type(build.teraType ?? species.tera_type ?? species.types[0] ?? ""),
    options: () => (species.tera_type ? [type(species.tera_type)] : content.types.map(({ id }) => type(id))),
    with: (teraType) => ({ ...build, teraType }),
  };
  return [
    ...movesOf(build, draft),
    {
      field: "ability",
      label: "Ability",
      chosen: build.ability === null ? null : listingOf("abilities", build.ability, content),
      options: () => allowed("abilities", abilitiesOpenTo(species)),
      with: (ability) => ({ ...build, ability }),
    },
    {
      field: "item",
      label: "Item",
      chosen: build.item === null ? null : listingOf("items", build.item, content),
      options: () =>
        species.needs_item?.length
          ? allowed("items", species.needs_item)
          : [NONE, ...allowed("items", held())],
      with: (id) => asBrought({ ...build, item: id || null }, content),
    },
    {
      field: "nature",
      label: "Nature",
      chosen: natureListing(build.nature),
      options: () => NATURES.map(natureListing),
      with: (nature) => ({ ...build, nature }),
    },
    ...(format.gimmicks?.includes("terastallize") ? [tera] : []),
  ];
}

/** Those that it has, and one free slot. */
function movesOf(build: Build, { format, content }: Draft): PickField[] {
  const { moves } = build;
  const others = (): string[] =>
    legalMovesOf(build, content, format).filter(
      (id) => !moves.includes(id) && !isBanned(format, "moves", id),
    );
  return [...moves, undefined].slice(0, MOVE_SLOTS).map((move, slot) => ({
    field: `move ${slot + 1}`,
    label: `Move ${slot + 1}`,
    chosen: move === undefined ? null : listingOf("moves", move, content),
    options: () => [
      ...(moves.length > 1 ? [NONE] : []),
      ...listingsOf("moves", others(), content).sort((a, b) => (a.name < b.name ? -1 : 1)),
    ],
    with: (id) => ({ ...build, moves: moves.toSpliced(slot, 1, ...(id ? [id] : [])) }),
  }));
}

function natureListing(id: string): DexListing {
  const changes = STAT_NAMES.flatMap(([stat, name]) => {
    const change = natureEffect(id, stat) - 100;
    return change === 0 ? [] : `${name} ${change > 0 ? "+" : "−"}${Math.abs(change)}%`;
  });
  return {
    table: "natures",
    id,
    name: capitalised(id),
    badges: [],
    summary: changes.join(", ") || "No change",
  };
}

export function levelsOf(build: Build, { format }: Draft): NumberField[] {
  const { level: fixed, max_level: most = MAX_LEVEL } = format;
  const field = { field: "level", label: "Level", value: build.level, least: 1, most };
  return fixed === undefined ? [{ ...field, with: (level) => ({ ...build, level }) }] : [];
}

export function effortLeftIn({ evs }: Build): number {
  return Object.values(evs).reduce((left, spent) => left - spent, MOST_EFFORT.total);
}

/** It takes no more than is left. */
export function effortOf(build: Build, stat: Stat, name: string): NumberField {
  const value = build.evs[stat];
  const affordable = Math.max(0, value + effortLeftIn(build));
  return {
    ...{ field: `effort ${stat}`, label: `${name} EVs`, value, least: 0, most: MOST_EFFORT.each },
    with: (wanted) => ({ ...build, evs: { ...build.evs, [stat]: Math.min(wanted, affordable) } }),
  };
}
