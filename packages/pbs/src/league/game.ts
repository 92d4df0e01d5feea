/** Reads all of a game's records into the entries of a League pack. */
import { findEntry } from "@turnlog/core";
import { chooseStarters } from "../pokemon/cast.ts";
import { Chart } from "../pokemon/chart.ts";
import { type ElementType, STARTING_LEVEL } from "../pokemon/pack.ts";
import { Roster } from "../pokemon/roster.ts";
import { type Notes, nothingIn } from "../read/notes.ts";
import type { Records } from "../read/records.ts";
import type { Section } from "../read/section.ts";
import { importAbility } from "./dex/abilities.ts";
import { mapNamesIn, readAreas } from "./dex/encounters.ts";
import { readFamilies } from "./dex/evolutions.ts";
import type { Generation } from "./dex/generation.ts";
import { importItem } from "./dex/items.ts";
import type { ImportedMove } from "./dex/moves.ts";
import { References } from "./dex/references.ts";
import { parseMachines, readSpecies, type Species } from "./dex/species.ts";
import type { Pictures } from "./dex/sprites.ts";
import { EXACT, type Graded, graded } from "./library/fidelity.ts";
import { type Ability, type Item, type Library, looseIds, type Move, type Place } from "./library/library.ts";
import { canAttackAt, Inventor } from "./region/invented.ts";
import { type Layout, layOut } from "./region/layout.ts";
import { stocked, withStandInsSold } from "./region/stock.ts";
import { readTrainers } from "./trainers/trainers.ts";
import { type GameFolder, type ImportedWorld, readWorld } from "./world/read-world.ts";

export interface ImportedGame extends Omit<Layout, "stops"> {
  readonly types: readonly ElementType[];
  readonly moves: readonly ImportedMove[];
  readonly abilities: readonly Graded<Ability>[];
  readonly items: readonly Graded<Item>[];
  /** The items that were made up for evolutions. */
  readonly standIns: readonly Item[];
  readonly species: readonly Species[];
  readonly starters: readonly Species[];
  /** By the id of the species. */
  readonly sprites: ReadonlyMap<string, Uint8Array>;
  readonly places: readonly Place[];
  readonly hasOwnTrainers: boolean;
  /** The id of the pack that it extends. */
  readonly library: string;
  /** Only from a game's maps. Its places and trainers are then those above. */
  readonly world: ImportedWorld | undefined;
}

/** The levels of invented trainers: from the first, to at least the last. */
const INVENTED_LEVELS = { first: STARTING_LEVEL + 1, last: 28 };
const WEAK_POWER = 40;

export function readGame(
  records: Records,
  { id, library }: Generation,
  pictures: Pictures,
  notes: Notes,
  folder?: GameFolder,
): ImportedGame {
  const chart = new Chart(new Roster("type", records("types"), notes, looseIds(library.types)));
  const references = new References(records, chart, library, notes);
  const moves = [...references.moves.kept.values()];
  const families = readFamilies(references.species, references, notes);
  const machines = records("machines", parseMachines);
  const species = readSpecies({
    ...families,
    chart,
    library,
    references,
    machines,
    plainAttacks: plainAttacks(moves, library),
    notes,
  });
  const bases = species.filter(({ form }) => form === undefined);
  const starters = chooseStarters(
    bases,
    (each) => canAttackAt(STARTING_LEVEL, each),
    ({ evolves }) => evolves.length > 0,
  );

  const inventor = new Inventor(bases, starters);
  const ids = looseIds();
  const own = readTrainers(records, { references, species, ids, notes, isBeforeV19: machines.length > 0 });
  const maps = records("maps");
  const mapNames = mapNamesIn(maps);
  const areas = readAreas(records, mapNames, { references, species, notes });
  const last = areas
    .flatMap(({ wild }) => wild)
    .reduce((top, { most }) => Math.max(top, most), INVENTED_LEVELS.last);
  const trainers =
    own.length > 0 || species.length === 0 ? own : inventor.trainers(INVENTED_LEVELS.first, last, ids);
  const layout = layOut(areas, trainers, [...mapNames.values()], inventor);
  if (layout === undefined) throw nothingIn("pokemon.txt", "species", "[BULBASAUR]");

  // Last, since a game without their files has those that its other records have named.
  const abilities = references.abilities.members.map((member) => importAbility(member, library));
  const evolvers = new Set(species.flatMap(({ evolves }) => evolves.flatMap(({ item }) => item ?? [])));
  const stones = new Set(species.flatMap(({ form }) => form?.mega?.item ?? []));
  const items = references.items.members.map((member) =>
    importItem(member, { library, references, evolvers, stones }),
  );
  const listed = [...items.map(({ data }) => data), ...families.standIns];
  const all = [...listed, ...library.items.filter(({ id }) => !findEntry(listed, id))];
  const sprites = spritesOf(species, references.species, pictures, notes);
  const tables = { library, references, species, items: all, trainers: own, areas, starters, maps };
  const world = folder && readWorld(folder, records, tables);
  const given = species.filter((each) => world?.starters?.species.includes(each.id));
  const { stops, ...road } = layout;
  const region = world
    ? { ...world, invented: new Set<string>(), places: withStandInsSold(world.places, families.standIns) }
    : { ...road, places: stocked(stops, all, evolvers) };
  return {
    final: region.final,
    invented: region.invented,
    places: region.places,
    trainers: region.trainers,
    world,
    types: chart.typesToKeep(notes),
    moves,
    abilities,
    items,
    standIns: families.standIns,
    species,
    starters: given.length > 0 ? given : starters,
    sprites,
    hasOwnTrainers: own.length > 0,
    library: id,
  };
}

/** The game's own that are weak and have no effect, or else the library's Tackle. */
function plainAttacks(moves: readonly ImportedMove[], library: Library): Graded<Move>[] {
  const own = moves.filter(
    ({ grade, data: { power = 0, priority, effects, hooks } }) =>
      grade === "exact" && power > 1 && power <= WEAK_POWER && priority === 0 && !effects && !hooks,
  );
  const standard = findEntry(library.moves, "tackle");
  const plain = own
    .filter(({ data }) => !data.hits)
    .sort((a, b) => (b.data.power ?? 0) - (a.data.power ?? 0));
  return [
    ...plain.filter(({ id }) => id === standard?.id),
    ...plain,
    ...(standard ? [graded(standard, EXACT, { file: "", line: 0 })] : []),
  ];
}

function spritesOf(
  species: readonly Species[],
  roster: Roster,
  pictures: Pictures,
  notes: Notes,
): Map<string, Uint8Array> {
  const sprites = new Map<string, Uint8Array>();
  const lacking: Section[] = [];
  for (const each of species) {
    const picture = pictures(each);
    const section = roster.lookUp(each.sourceId)?.section;
    if (typeof picture === "object") sprites.set(each.id, picture.bytes);
    if (section === undefined) continue;
    // A form with no picture has that of its base.
    if (picture === undefined && each.form === undefined) lacking.push(section);
    else if (typeof picture === "string")
      section.problem(section.origin, `has a picture that ${picture}. Left it out.`);
    else if (picture?.wasStrip) notes.loss("spriteStrip", section.origin, section.label);
  }
  // If there is none at all, the summary says so once.
  if (sprites.size > 0) for (const { origin, label } of lacking) notes.loss("noSprite", origin, label);
  return sprites;
}
