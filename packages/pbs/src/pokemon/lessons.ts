import type { Entry } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { excerpt, type Notes, quote } from "../read/notes.ts";
import { type Field, type Section, wholeNumberIn } from "../read/section.ts";
import { type Lesson, RANGES } from "./pack.ts";
import type { Roster } from "./roster.ts";

export interface MoveBook<Taught> {
  /** Every move of the source. */
  readonly roster: Roster;
  /** Those that the pack has, by id. */
  readonly kept: ReadonlyMap<string, Taught>;
}

export const ON_EVOLVING = 0;
/** As the Generation 9 Pack writes it. */
const ONLY_RELEARNED = -1;

/** An entry of `Moves` that names a move of the source. */
export interface ListedMove {
  readonly id: string;
  /** Its level. */
  readonly written: number;
  readonly field: Field;
}

export function listedMoves(section: Section, roster: Roster): ListedMove[] {
  const listed: ListedMove[] = [];
  for (const [written, field] of pairsIn(section)) {
    const id = roster.find(field, section, "Left it out.")?.id;
    if (id !== undefined) listed.push({ id, written, field });
  }
  return listed;
}

/** The moves that a species learns by level, earliest first. `onEvolving` gives the levels for a move at level 0. */
export function lessonsOf<Taught extends Entry>(
  section: Section,
  listed: readonly ListedMove[],
  kept: ReadonlyMap<string, Taught>,
  onEvolving: (field: Field, what: string) => readonly number[],
  notes: Notes,
): Lesson<Taught>[] {
  const lessons = new Map<string, Lesson<Taught>>();
  const teach = (level: number, move: Taught): void =>
    void lessons.set(`${level} ${move.id}`, { level, move });
  for (const { written, field, id } of listed) {
    const move = kept.get(id);
    const what = `${section.label}: ${excerpt(field.text)} at level ${written}`;
    if (move === undefined) {
      notes.loss("lessonOfLostMove", field, what);
    } else if (written > RANGES.level.most) {
      notes.loss("lessonTooLate", field, what);
    } else if (written === ONLY_RELEARNED) {
      notes.loss("lessonOnlyRelearned", field, what);
    } else if (written === ON_EVOLVING) {
      for (const level of onEvolving(field, what)) teach(level, move);
    } else {
      teach(written, move);
    }
  }
  return [...lessons.values()].sort((a, b) => a.level - b.level);
}

/** Pairs cells by their look and not by their position, so that a missing one does not shift the rest. */
function* pairsIn(section: Section): Generator<[level: number, move: Field]> {
  const cells = section.list("Moves");
  const levels = cells.map(({ text }) => wholeNumberIn(text));
  for (const [index, cell] of cells.entries()) {
    const before = levels[index - 1];
    if (levels[index] !== undefined) {
      const hasMove = index + 1 < cells.length && levels[index + 1] === undefined;
      if (!hasMove) section.problem(cell, `has no move after level ${excerpt(cell.text)}. Skipped it.`);
    } else if (before === undefined || before < ONLY_RELEARNED) {
      section.problem(cell, `has no level of 0 or more before the move ${quote(cell.text)}. Left it out.`);
    } else {
      yield [before, cell];
    }
  }
}

/** The last four that it has learned. */
export function movesAt<Taught>(
  level: number,
  { lessons }: { readonly lessons: readonly Lesson<Taught>[] },
): Taught[] {
  const learned = lessons.filter((lesson) => lesson.level <= level).map(({ move }) => move);
  return [...new Set(learned)].slice(-MOVE_SLOTS);
}

/** What Essentials gives a creature: the last four in the file's order, where a repeated move counts at its last place. */
export function essentialsMovesAt(level: number, listed: readonly ListedMove[]): string[] {
  const learned = listed
    .filter(({ written }) => written >= ON_EVOLVING && written <= level)
    .map(({ id }) => id);
  return [...new Set(learned.toReversed())].slice(0, MOVE_SLOTS).toReversed();
}
