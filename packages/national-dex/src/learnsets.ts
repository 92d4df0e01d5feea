import { Dex, type Species, toID } from "@pkmn/sim";

const NEWEST = 9;

/** Showdown's ids of what a species learns. What an earlier stage of it can be taught is not repeated. */
export interface Learnset {
  readonly byLevel: ReadonlyMap<number, readonly string[]>;
  readonly onEvolving: readonly string[];
  readonly teachable: readonly string[];
  /** Only in games before the last that it was in. */
  readonly legacy: readonly string[];
}

/** A source is a generation, a way and a detail: `9L15` is by level 15 in generation 9, and `8M` by machine in 8. */
type Lesson = readonly [move: string, source: string];

export function learnsetOf(species: Species): Learnset {
  const all = lessonsOf(species);
  const current = currentOf(all);
  const earlier = species.prevo ? lessonsOf(Dex.species.get(species.prevo)) : [];
  const inherited = new Set(currentOf(earlier).map(String));
  const own = current.filter((lesson) => !inherited.has(String(lesson)));
  const byLevel = new Map<number, string[]>();
  for (const [move, source] of levelLessonsOf(species, current)) {
    const level = Number(source.slice(2));
    byLevel.set(level, [...new Set([...(byLevel.get(level) ?? []), move])]);
  }
  const onEvolving = byLevel.get(0) ?? [];
  byLevel.delete(0);
  const taughtEarlier = new Set(movesIn(currentOf(earlier).filter((lesson) => !isByLevel(lesson))));
  const known = new Set(movesIn([...current, ...earlier]));
  return {
    byLevel,
    onEvolving,
    teachable: movesIn(own.filter((lesson) => !isByLevel(lesson))).filter((move) => !taughtEarlier.has(move)),
    legacy: movesIn(all).filter((move) => !known.has(move)),
  };
}

const lessons = new Map<string, Lesson[]>();

/** With those of what it evolves or changes from. */
function lessonsOf({ name }: Species): readonly Lesson[] {
  const found = lessons.get(name) ?? withSketched(tablesOf(name).flat());
  lessons.set(name, found);
  return found;
}

/** Its own comes first. */
function tablesOf(name: string): Lesson[][] {
  return Dex.species
    .getFullLearnset(Dex.species.get(name).id)
    .map(({ learnset }) =>
      Object.entries(learnset).flatMap(([move, sources]) => sources.map((source): Lesson => [move, source])),
    );
}

function withSketched(all: readonly Lesson[]): Lesson[] {
  if (!all.some(([move]) => move === "sketch")) return [...all];
  const sketched = Dex.moves
    .all()
    .filter(({ flags, isZ, isMax, id, name }) => !flags.nosketch && !isZ && !isMax && id === toID(name))
    .filter(({ isNonstandard }) => !isNonstandard || isNonstandard === "Past")
    .map(({ id, isNonstandard }): Lesson => [id, `${isNonstandard ? NEWEST - 1 : NEWEST}M`]);
  return [...all, ...sketched];
}

/** Those of the last generation in which it learned by level. */
function currentOf(all: readonly Lesson[]): Lesson[] {
  const last = Math.max(...all.filter(isByLevel).map(generationOf));
  return all.filter((lesson) => generationOf(lesson) === last);
}

/** A form with no levels of its own, such as an appliance of Rotom's, has those of the form that it changes from. */
function levelLessonsOf({ name }: Species, current: readonly Lesson[]): Lesson[] {
  const counted = new Set(current.filter(isByLevel).map(String));
  const tables = tablesOf(name).map((table) => table.filter((lesson) => counted.has(String(lesson))));
  return tables.find((table) => table.length > 0) ?? [];
}

function isByLevel([, source]: Lesson): boolean {
  return source[1] === "L";
}

function generationOf([, source]: Lesson): number {
  return Number(source[0]);
}

function movesIn(all: readonly Lesson[]): string[] {
  return [...new Set(all.map(([move]) => move))];
}
