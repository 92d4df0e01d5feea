/** trainers.txt in either of its syntaxes, which v18 lets a game mix. */
import { cellsOf } from "../../read/csv.ts";
import { type SourceLine, withoutComment } from "../../read/lines.ts";
import type { Notes } from "../../read/notes.ts";
import { parseSections } from "../../read/parse.ts";
import type { Section } from "../../read/section.ts";

export function parseTrainers(lines: Iterable<SourceLine>, notes: Notes): Section[] {
  return parseSections(asSections([...lines]), notes);
}

const TYPE_ALONE = /^\p{L}[\p{L}\p{N}_]*$/u;
const COUNT_AND_ITEMS = /^\d+\s*(,|$)/;

/** An old trainer is a line for its type, one for its name, one for its count and items, and a row for each creature. */
function* asSections(lines: readonly SourceLine[]): Generator<SourceLine> {
  const texts = lines.map(({ text }) => withoutComment(text));
  let isOld = false;
  for (const [index, line] of lines.entries()) {
    const startsAt = (start: number): boolean =>
      TYPE_ALONE.test(texts[start] ?? "") && COUNT_AND_ITEMS.test(texts[start + 2] ?? "");
    const text = texts[index] ?? "";
    if (text.startsWith("[")) isOld = false;
    if (startsAt(index - 1)) continue;
    if (startsAt(index)) {
      isOld = true;
      yield { ...line, text: `[${text},${texts[index + 1]}]` };
    } else if (startsAt(index - 2)) {
      yield { ...line, text: `Items = ${cellsOf(text).slice(1)}` };
    } else if (isOld) {
      yield* keysOfRow(text).map((each) => ({ ...line, text: each }));
    } else {
      yield line;
    }
  }
}

function keysOfRow(row: string): string[] {
  const [species, level, item, ...rest] = cellsOf(row);
  const [ability, gender, form, , nature, iv, happiness, name] = rest.slice(4);
  const keys = {
    Item: item,
    Moves: rest.slice(0, 4).filter(Boolean).join(),
    AbilityIndex: ability,
    Gender: gender,
    Nature: nature,
    Form: form,
    IV: iv,
    Happiness: happiness,
    Name: name,
  };
  return [
    `Pokemon = ${species},${level ?? ""}`,
    ...Object.entries(keys).flatMap(([key, value]) => (value ? `${key} = ${value}` : [])),
  ];
}
