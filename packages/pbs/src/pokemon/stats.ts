import { STATS, type Stat } from "@turnlog/formulas";
import { cellsOf } from "../read/csv.ts";
import { quote } from "../read/notes.ts";
import { type Field, type Range, type Section, wholeNumberIn } from "../read/section.ts";
import { RANGES } from "./pack.ts";

/** Speed comes fourth, in every version. */
export const PBS_ORDER: readonly Stat[] = [
  "hp",
  "attack",
  "defense",
  "speed",
  "special_attack",
  "special_defense",
];

export function readBaseStats(section: Section): Map<Stat, number> {
  const field = section.value("BaseStats");
  if (field) return sixNumbers(section, field, "base", RANGES.stat);
  section.problem(section.origin, `has no BaseStats. Used ${RANGES.stat.least} for each.`);
  return new Map(STATS.map((stat) => [stat, RANGES.stat.least]));
}

/** Only the stats that gain something. Written as six numbers up to v19, and as `STAT,n` pairs since. */
export function readEffortPoints(section: Section): Map<Stat, number> {
  const field = section.value("EVs", "EffortPoints");
  if (field === undefined) return new Map();
  const points = /^[a-z]/i.test(field.text)
    ? namedNumbers(section, field)
    : sixNumbers(section, field, "effort in", RANGES.effort);
  return new Map([...points].filter(([, amount]) => amount > 0));
}

function sixNumbers(section: Section, field: Field, what: string, range: Range): Map<Stat, number> {
  const cells = cellsOf(field.text);
  if (cells.at(-1) === "") cells.pop();
  if (cells.length !== STATS.length) {
    const remedy = cells.length > STATS.length ? "Used the first six." : `Used ${range.least} for the rest.`;
    section.problem(field, `needs six numbers here, and has ${cells.length}. ${remedy}`);
  }
  return new Map(
    STATS.map((stat) => {
      const text = cells[PBS_ORDER.indexOf(stat)];
      const cell = text === undefined ? undefined : { ...field, text };
      return [stat, section.whole(cell, `${what} ${stat}`, range, range.least)];
    }),
  );
}

function namedNumbers(section: Section, field: Field): Map<Stat, number> {
  const points = new Map<Stat, number>();
  const cells = cellsOf(field.text).filter((cell) => cell !== "");
  for (let index = 0; index < cells.length; index += 2) {
    const [name = "", text = ""] = cells.slice(index, index + 2);
    const stat = STATS.find((each) => each === name.toLowerCase());
    if (stat && wholeNumberIn(text) !== undefined) {
      points.set(stat, section.whole({ ...field, text }, `effort in ${stat}`, RANGES.effort, 0));
    } else {
      section.problem(field, `has effort ${quote(`${name},${text}`)}, not a stat and a number. Skipped it.`);
    }
  }
  return points;
}
