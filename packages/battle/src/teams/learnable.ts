import { type BattleContent, type Species, teamSpeciesOf } from "@turnlog/battle-content";
import { MAX_LEVEL } from "@turnlog/formulas";

/** In the order in which it learns them. */
export function movesLearnedBy(species: Species, level: number): string[] {
  const lessons = Object.entries(species.learnset)
    .filter(([at]) => Number(at) <= level)
    .sort(([a], [b]) => Number(a) - Number(b));
  const { evolution_moves: onEvolving = [] } = species;
  return [...new Set([...onEvolving, ...species.moves, ...lessons.flatMap(([, moves]) => moves)])];
}

/** The ordinary ones, and then the hidden. */
export function abilitiesOpenTo({ abilities, hidden_abilities: hidden = [] }: Species): string[] {
  return [...new Set([...abilities, ...hidden])];
}

const parents = new WeakMap<BattleContent, ReadonlyMap<string, readonly Species[]>>();

/** The species and all that it evolves from. */
function lineageOf(species: Species, content: BattleContent): Set<Species> {
  let byChild = parents.get(content);
  if (byChild === undefined) {
    const found = new Map<string, Species[]>();
    for (const parent of teamSpeciesOf(content)) {
      for (const { into } of parent.evolves ?? []) found.set(into, [...(found.get(into) ?? []), parent]);
    }
    byChild = found;
    parents.set(content, found);
  }
  const lineage = new Set([species]);
  for (const each of lineage) for (const parent of byChild.get(each.id) ?? []) lineage.add(parent);
  return lineage;
}

/** The moves that it learns by this level with no teaching, in this form or an earlier one. */
export function movesLearnedUpTo(level: number, species: Species, content: BattleContent): string[] {
  return [...new Set([...lineageOf(species, content)].flatMap((each) => movesLearnedBy(each, level)))];
}

/** Every move that it could have by this level: learned or taught, in this form or an earlier one. */
export function movesOpenTo(species: Species, content: BattleContent, level = MAX_LEVEL): string[] {
  const moves = [...lineageOf(species, content)].flatMap((each) => [
    ...movesLearnedBy(each, level),
    ...(each.teachable ?? []),
  ]);
  return [...new Set(moves)];
}

const openByLevel = new WeakMap<Species, Map<number, ReadonlySet<string>>>();

export function canKnow(move: string, species: Species, content: BattleContent, level: number): boolean {
  const byLevel = openByLevel.get(species) ?? new Map<number, ReadonlySet<string>>();
  const open = byLevel.get(level) ?? new Set(movesOpenTo(species, content, level));
  openByLevel.set(species, byLevel.set(level, open));
  return open.has(move);
}

export function couldOnceKnow(move: string, species: Species, content: BattleContent): boolean {
  return [...lineageOf(species, content)].some(({ legacy_moves }) => legacy_moves?.includes(move));
}
