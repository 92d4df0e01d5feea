/** Joins a game's maps to the entries that its PBS files have given. */
import { MAX_MONEY } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { findEntry } from "@turnlog/core";
import { perStat } from "@turnlog/formulas";
import type { Records } from "../../read/records.ts";
import type { Section } from "../../read/section.ts";
import type { Area } from "../dex/encounters.ts";
import type { References } from "../dex/references.ts";
import type { Species } from "../dex/species.ts";
import type { Lexicon } from "../events/context.ts";
import { groupBy } from "../library/group-by.ts";
import type { Item, Library } from "../library/library.ts";
import type { GameData } from "../maps/data-folder.ts";
import { readMetadata } from "../maps/metadata.ts";
import type { RankedTrainer } from "../trainers/trainers.ts";
import { type Media, withLooks, withMusic } from "./media.ts";
import { stepsIn } from "./tidy.ts";
import { type World, worldOf } from "./world.ts";

/** What a game's folder holds beside its PBS files. */
export interface GameFolder {
  readonly data: GameData;
  readonly media: Media;
}

export interface Tables {
  readonly library: Library;
  readonly references: References;
  readonly species: readonly Species[];
  readonly items: readonly Item[];
  readonly trainers: readonly RankedTrainer[];
  readonly areas: readonly Area[];
  /** Those that the import would choose. */
  readonly starters: readonly Species[];
  /** The records of map_metadata.txt. */
  readonly maps: readonly Section[];
}

export interface ImportedWorld extends World {
  readonly money: number | undefined;
  readonly battleMusic: string | undefined;
  /** Paths in the pack, by the id of the species. */
  readonly backSprites: ReadonlyMap<string, string>;
  readonly mediaFiles: ReadonlyMap<string, Uint8Array>;
}

export function readWorld(
  { data, media }: GameFolder,
  records: Records,
  tables: Tables,
): ImportedWorld | undefined {
  const metadata = readMetadata(records, tables.maps);
  const contentWith = (starters = tables.starters.map(({ id }) => id)): Content => ({
    ...tables.library,
    items: [...tables.items],
    species: starters.map(standInFor),
  });
  const bare = worldOf({ data, metadata, areas: tables.areas, lexicon: lexiconOf(tables), contentWith });
  if (bare === undefined) return undefined;
  const dressed = withLooks(bare, tables.trainers, metadata, media);
  const met = speciesMetIn(dressed, tables);
  const backs = tables.species
    .filter(({ id }) => met.has(id))
    .map((each) => [each.id, media.back(each)] as const);
  const battleMusic = media.music(metadata.of(0, "TrainerBattleBGM"));
  const money = Number(metadata.of(0, "StartMoney"));
  return {
    ...withMusic(dressed, media),
    money: Number.isInteger(money) && money >= 0 && money <= MAX_MONEY ? money : undefined,
    battleMusic,
    backSprites: new Map(backs.flatMap(([id, path]) => (path === undefined ? [] : [[id, path]]))),
    mediaFiles: media.files,
  };
}

/** Those that the player can have, which are all that are ever seen from behind. */
function speciesMetIn(world: World, { species, starters }: Tables): Set<string> {
  const met = new Set([
    ...(world.starters?.species ?? starters.map(({ id }) => id)),
    ...world.places.flatMap(({ wild = [] }) => wild.map((each) => each.species)),
    ...stepsIn(world).flatMap(({ give, battle }) => (give ?? battle)?.species ?? []),
  ]);
  for (const id of met) for (const { into } of findEntry(species, id)?.evolves ?? []) met.add(into);
  return met;
}

function lexiconOf({ references, species, items, trainers }: Tables): Lexicon {
  const people = groupBy(trainers, ({ person }) => person.toLowerCase());
  return {
    species(name) {
      const found = findEntry(species, references.species.lookUp(name)?.id ?? "");
      return found?.form?.isBattleOnly ? found.form.of : found?.id;
    },
    item: (name) => findEntry(items, references.itemCalled(name) ?? "")?.id,
    move: (name) => references.moves.kept.get(references.moves.roster.lookUp(name)?.id ?? "")?.id,
    isPriced: (id) => findEntry(items, id)?.price !== undefined,
    trainers: (type, name) => people.get(`${type} ${name}`.toLowerCase()) ?? [],
  };
}

/** All that a walk of the story asks of a starter is that it is one. */
function standInFor(id: string): Content["species"][number] {
  const figures = { base_stats: perStat(1), base_exp: 1, effort_points: {}, catch_rate: 1, weight: 1 };
  const lists = { types: [], moves: [], learnset: {}, abilities: [] };
  return {
    id,
    name: id,
    starter: true,
    wild: false,
    genders: "both",
    growth_rate: "fast",
    ...figures,
    ...lists,
  };
}
