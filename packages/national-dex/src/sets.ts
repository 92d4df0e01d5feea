/** Random sets, as Showdown's own generator builds them from a fixed seed. */
import { TeamGenerators } from "@pkmn/randoms";
import { Dex, type PokemonSet, type StatsTable } from "@pkmn/sim";
import { hasFixedIvs } from "./gifts.ts";
import { idOf } from "./ids.ts";
import type { Library } from "./library.ts";
import { baseOf, isBattleOnly } from "./roster.ts";
import { moveName, some, statsOf } from "./species.ts";
import type { Mapping } from "./yaml.ts";

/** For each species. Those that come out alike are one set. */
const DRAWS = 4;
const USUAL_EV = 85;
const USUAL_IV = 31;

/** What generation 9's generator has beyond its published type. */
interface SetBuilder {
  readonly randomSets: object;
  readonly randomDoublesSets: object;
  randomSet(species: string, team: object, isLead: boolean, isDoubles: boolean): PokemonSet;
}

function buildsSets(generator: object): generator is SetBuilder {
  return ["randomSets", "randomDoublesSets", "randomSet"].every((key) => key in generator);
}

export function setsOf(format: string, isDoubles: boolean, library: Library): Mapping {
  const generator = TeamGenerators.getTeamGenerator(format, "1,2,3,4");
  if (!buildsSets(generator))
    throw new Error(`@pkmn/randoms no longer builds the sets of ${format} one by one.`);
  const entries = Object.keys(isDoubles ? generator.randomDoublesSets : generator.randomSets).map((id) => {
    const alike = new Map<string, PokemonSet[]>();
    for (let draw = 0; draw < DRAWS; draw++) {
      const set = generator.randomSet(id, {}, false, isDoubles);
      const key = [set.moves.toSorted(), set.ability, set.item].join();
      alike.set(key, [...(alike.get(key) ?? []), set]);
    }
    const species = Dex.species.get(id);
    const { name } = (isBattleOnly(species) && baseOf(species)) || species;
    return [idOf(name), some([...alike.values()].flatMap((same) => setOf(same, library) ?? []))];
  });
  return Object.fromEntries(entries);
}

/** Of sets that differ only in their Tera type. Nothing if it has what League lacks. */
function setOf(same: readonly PokemonSet[], library: Library): Mapping | undefined {
  const [first] = same;
  if (first === undefined) return undefined;
  const moves = library.findAll("moves", first.moves.map(moveName));
  const ability = library.find("abilities", first.ability);
  const item = first.item ? library.find("items", first.item) : undefined;
  if (moves.length < first.moves.length || !ability || (first.item && !item)) return undefined;
  return {
    level: first.level,
    moves,
    ability,
    item,
    tera_types: some(library.findAll("types", new Set(same.flatMap(({ teraType }) => teraType ?? [])))),
    evs: unusual(first.evs, USUAL_EV),
    ivs: hasFixedIvs(Dex.species.get(first.species)) ? undefined : unusual(first.ivs, USUAL_IV),
  };
}

function unusual(stats: StatsTable, usual: number): Mapping | undefined {
  const entries = some(Object.entries(statsOf(stats)).filter(([, value]) => value !== usual));
  return entries && Object.fromEntries(entries);
}
