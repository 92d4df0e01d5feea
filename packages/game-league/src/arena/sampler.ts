/** Teams that cover a pack. Sensible teams would not do: they leave out whatever looks weak. */

import {
  type Build,
  buildFromSets,
  isBanned,
  type MoveRule,
  type Rulebook,
  recruiterFor,
  type Team,
  teamSizeOf,
} from "@turnlog/battle";
import type { BattleContent, FormatEntry, Item, Species } from "@turnlog/battle-content";
import { type Candidate, entry, type Random, type Sampler } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { dealtPool, openPool, type Pool } from "./pool.ts";

/**
 * One creature in so many has no ability, and as many lack one of their moves if they have no others to pick from.
 * What a species always had could not be told apart from the species.
 */
const ONE_GOES_WITHOUT_IN = 8;

/** In a sound pack, species and moves differ more among themselves than abilities and items do. */
const WIDE = [0.35, 0.65] as const;
const NARROW = [0.4, 0.6] as const;

type Table = "moves" | "abilities" | "items";

/** What a creature is built around. */
interface Start {
  readonly species: Species;
  readonly move?: MoveRule;
  readonly ability?: string;
}

/** It keeps to a format's bans. Clauses and limits would only make some entries come up less often. */
export function samplerFor(rules: Rulebook, level: number, format: FormatEntry): Sampler<Team> {
  const { content } = rules;
  const recruiter = recruiterFor(rules, level);
  const dealt = dealtPool(content, format);
  const pool = dealt ?? openPool(content, format, level);
  const openTo = new Map(pool.species.map((species) => [species, pool.movesOf(species).map(rules.move)]));
  const byMove = startsBy(pool, (species) =>
    (openTo.get(species) ?? []).map((move) => [move.id, { species, move }]),
  );
  const byAbility = startsBy(pool, (species) =>
    pool.abilitiesOf(species).map((ability) => [ability, { species, ability }]),
  );
  const bySpecies = pool.species.map((species) => [{ species }]);
  // Half of the creatures start from a move or an ability, so that one which few species have still comes up often.
  const starts: Start[][][] = [bySpecies, bySpecies, [...byMove.values()], [...byAbility.values()]].filter(
    (each) => each.length > 0,
  );
  const size = teamSizeOf(format).most;

  function itemFor(species: Species, random: Random): Item | undefined {
    const own = pool.itemsOf(species);
    if (own.length > 0 && (species.needs_item || random.chance(1, 2)))
      return entry(content.items, random.pick(own));
    return pool.items.length > 0 ? random.pick(pool.items) : undefined;
  }

  function build({ species, move, ability }: Start, random: Random): Build {
    if (dealt) return buildFromSets(species, format, rules, level, random);
    const item = itemFor(species, random);
    const moves = moveset(openTo.get(species) ?? [], move, item, random).map(({ id }) => id);
    const abilities = pool.abilitiesOf(species);
    const hasAbility = abilities.length > 0 && !random.chance(1, ONE_GOES_WITHOUT_IN);
    return {
      ...recruiter.build(species, random, moves),
      moves: moves.length > 0 ? moves : [rules.fallback.id],
      ability: hasAbility ? (ability ?? random.pick(abilities)) : null,
      item: item?.id ?? null,
    };
  }

  const anyone = (random: Random): Build => build(random.pick(random.pick(random.pick(starts))), random);
  const named = (id: string, random: Random): Build => build({ species: entry(content.species, id) }, random);
  const absenceOf = (table: Table, id: string, reason: string): string =>
    isBanned(format, table, id) ? "it is banned" : dealt ? "no random team has it" : reason;
  const candidates = (table: Table, drawn: Pick<Set<string>, "has">, reason: string): Candidate[] =>
    content[table].map(({ id, name }) => ({
      id,
      name,
      badges: [],
      absence: drawn.has(id) ? undefined : absenceOf(table, id, reason),
    }));
  const held = new Set([...pool.items.map(({ id }) => id), ...pool.species.flatMap(pool.itemsOf)]);
  return {
    tables: [
      {
        id: "species",
        noun: "species",
        balanced: WIDE,
        entries: pool.species.map((each) => candidateOf(each, content)),
      },
      {
        id: "moves",
        noun: "move",
        balanced: WIDE,
        entries: candidates("moves", byMove, `no species can know it at level ${level}`),
      },
      {
        id: "abilities",
        noun: "ability",
        balanced: NARROW,
        entries: candidates("abilities", byAbility, "no species has it"),
      },
      {
        id: "items",
        noun: "item",
        balanced: NARROW,
        entries: candidates("items", held, "it does nothing when held"),
      },
    ],
    team(random, including) {
      const place = including === undefined ? -1 : random.int(0, size - 1);
      return Array.from({ length: size }, (_, index) =>
        including !== undefined && index === place ? named(including, random) : anyone(random),
      );
    },
    twinTeams(random, first, second) {
      const others = Array.from({ length: size - 1 }, () => anyone(random));
      const place = random.int(0, size - 1);
      return [
        others.toSpliced(place, 0, named(first, random)),
        others.toSpliced(place, 0, named(second, random)),
      ];
    },
    entriesOf: (team) =>
      team.map(({ species, moves, ability, item }) => ({
        species: [species],
        moves,
        abilities: ability === null ? [] : [ability],
        items: item === null ? [] : [item],
      })),
  };
}

function startsBy(
  { species }: Pool,
  startsOf: (species: Species) => [id: string, start: Start][],
): Map<string, Start[]> {
  const byId = new Map<string, Start[]>();
  for (const [id, start] of species.flatMap(startsOf)) {
    const starts = byId.get(id) ?? [];
    starts.push(start);
    byId.set(id, starts);
  }
  return byId;
}

/** Any of the open moves that suit the item, with an attack among them if there is one. */
function moveset(
  open: readonly MoveRule[],
  first: MoveRule | undefined,
  item: Item | undefined,
  random: Random,
): MoveRule[] {
  const suiting = open.filter(({ category }) => item?.suits?.includes(category) ?? true);
  const pool = suiting.length > 0 ? suiting : open;
  const moves = first ? [first] : [];
  const attacks = pool.filter(({ category }) => category !== "status");
  if (attacks.length > 0 && (first?.category ?? "status") === "status") moves.push(random.pick(attacks));
  const rest = pool.filter((move) => !moves.includes(move));
  const lacksOne = pool.length > 1 && pool.length <= MOVE_SLOTS && random.chance(1, ONE_GOES_WITHOUT_IN);
  while (moves.length < MOVE_SLOTS && rest.length > Number(lacksOne))
    moves.push(...rest.splice(random.int(0, rest.length - 1), 1));
  return moves;
}

function candidateOf(
  { id, name, types, evolves = [], meant_to_be_weak }: Species,
  content: BattleContent,
): Candidate {
  const excuse = meant_to_be_weak ? "meant to be weak" : evolves.length > 0 ? "evolves" : undefined;
  return { id, name, badges: types.map((type) => entry(content.types, type).name), excuse };
}
