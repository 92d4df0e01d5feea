/** Teams that cover a pack. Sensible teams would not do: they leave out whatever looks weak. */

import type { BattleContent, Item, MoveRule, Rulebook, Species, Team } from "@turnlog/battle";
import { type Build, movesOpenTo, recruiterFor, TEAM_SIZE, teamSpeciesOf } from "@turnlog/battle";
import { type Candidate, type Entry, entry, type Random, type Sampler } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";

/**
 * One creature in so many has no ability, and as many lack one of their moves if they have no others to pick from.
 * What a species always had could not be told apart from the species.
 */
const ONE_GOES_WITHOUT_IN = 8;

/** In a sound pack, species and moves differ more among themselves than abilities and items do. */
const WIDE = [0.35, 0.65] as const;
const NARROW = [0.4, 0.6] as const;

/** What a creature is built around. */
interface Start {
  readonly species: Species;
  readonly move?: MoveRule;
  readonly ability?: string;
}

export function samplerFor(rules: Rulebook, level: number): Sampler<Team> {
  const { content } = rules;
  const recruiter = recruiterFor(rules, level);
  const openTo = new Map(
    teamSpeciesOf(content).map((species) => [species, movesOpenTo(species, content, level).map(rules.move)]),
  );
  const byMove = startsBy(content, (species) =>
    (openTo.get(species) ?? []).map((move) => [move.id, { species, move }]),
  );
  const byAbility = startsBy(content, (species) =>
    species.abilities.map((ability) => [ability, { species, ability }]),
  );
  const bySpecies = teamSpeciesOf(content).map((species) => [{ species }]);
  // Half of the creatures start from a move or an ability, so that one which few species have still comes up often.
  const pools: Start[][][] = [bySpecies, bySpecies, [...byMove.values()], [...byAbility.values()]].filter(
    (pool) => pool.length > 0,
  );
  const items = heldItemsOf(content);

  function build({ species, move, ability }: Start, random: Random): Build {
    const item = items.length > 0 ? random.pick(items) : undefined;
    const moves = moveset(openTo.get(species) ?? [], move, item, random).map(({ id }) => id);
    const hasAbility = species.abilities.length > 0 && !random.chance(1, ONE_GOES_WITHOUT_IN);
    return {
      ...recruiter.build(species, random, moves),
      moves: moves.length > 0 ? moves : [rules.fallback.id],
      ability: hasAbility ? (ability ?? random.pick(species.abilities)) : null,
      item: item?.id ?? null,
    };
  }

  const anyone = (random: Random): Build => build(random.pick(random.pick(random.pick(pools))), random);
  const named = (id: string, random: Random): Build => build({ species: entry(content.species, id) }, random);
  const candidates = (all: readonly Entry[], drawn: Pick<Set<string>, "has">, absence: string): Candidate[] =>
    all.map(({ id, name }) => ({ id, name, badges: [], absence: drawn.has(id) ? undefined : absence }));
  const held = new Set(items.map(({ id }) => id));
  return {
    tables: [
      {
        id: "species",
        noun: "species",
        balanced: WIDE,
        entries: teamSpeciesOf(content).map((each) => candidateOf(each, content)),
      },
      {
        id: "moves",
        noun: "move",
        balanced: WIDE,
        entries: candidates(content.moves, byMove, `no species can know it at level ${level}`),
      },
      {
        id: "abilities",
        noun: "ability",
        balanced: NARROW,
        entries: candidates(content.abilities, byAbility, "no species has it"),
      },
      {
        id: "items",
        noun: "item",
        balanced: NARROW,
        entries: candidates(content.items, held, "it does nothing when held"),
      },
    ],
    team(random, including) {
      const place = including === undefined ? -1 : random.int(0, TEAM_SIZE - 1);
      return Array.from({ length: TEAM_SIZE }, (_, index) =>
        including !== undefined && index === place ? named(including, random) : anyone(random),
      );
    },
    twinTeams(random, first, second) {
      const others = Array.from({ length: TEAM_SIZE - 1 }, () => anyone(random));
      const place = random.int(0, TEAM_SIZE - 1);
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
  { species }: BattleContent,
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

/** Those that do something of their own, and those that another entry tests for. */
function heldItemsOf({ types, moves, conditions, abilities, items }: BattleContent): Item[] {
  const tested = new Set(itemsTestedIn([types, moves, conditions, abilities, items]));
  return items.filter(({ id, hooks, traits, immune_to }) => hooks ?? traits ?? immune_to ?? tested.has(id));
}

function itemsTestedIn(data: unknown): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => (key === "item" ? value : itemsTestedIn(value)));
}

function candidateOf(
  { id, name, types, evolves = [], meant_to_be_weak }: Species,
  content: BattleContent,
): Candidate {
  const excuse = meant_to_be_weak ? "meant to be weak" : evolves.length > 0 ? "evolves" : undefined;
  return { id, name, badges: types.map((type) => entry(content.types, type).name), excuse };
}
