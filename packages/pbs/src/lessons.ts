import { excerpt, type Notes, quote } from "./notes.ts";
import { type Lesson, type Move, RANGES } from "./pack.ts";
import type { Roster } from "./roster.ts";
import { type Field, type Section, wholeNumberIn } from "./section.ts";

export interface MoveBook {
  /** Every move of the source. */
  readonly roster: Roster;
  /** Those that the pack has, by id. */
  readonly kept: ReadonlyMap<string, Move>;
}

/** The attacks that a species learns by level, earliest first. */
export function readLessons(section: Section, moves: MoveBook, notes: Notes): Lesson[] {
  const lessons = new Map<string, Lesson>();
  for (const [written, field] of pairsIn(section)) {
    const member = moves.roster.find(field, section, "Left it out.");
    if (member === undefined) continue;
    const move = moves.kept.get(member.id);
    const what = `${section.label}: ${excerpt(field.text)} at level ${written}`;
    if (move === undefined) {
      notes.loss("lessonOfLostMove", field, what);
    } else if (written > RANGES.level.most) {
      notes.loss("lessonTooLate", field, what);
    } else {
      if (written === 0) notes.loss("lessonOnEvolving", field, what);
      const level = Math.max(written, RANGES.level.least);
      lessons.set(`${level} ${move.id}`, { level, move });
    }
  }
  if (lessons.size === 0) notes.loss("moveless", section.place, section.label);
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
    } else if (before === undefined || before < 0) {
      section.problem(cell, `has no level of 0 or more before the move ${quote(cell.text)}. Left it out.`);
    } else {
      yield [before, cell];
    }
  }
}
