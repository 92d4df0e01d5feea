/** encounters.txt, whose every table becomes a route. */

import { findEntry, NAME_LIMIT } from "@turnlog/core";
import { RANGES } from "../../pokemon/pack.ts";
import { cellsOf } from "../../read/csv.ts";
import { type SourceLine, withoutComment } from "../../read/lines.ts";
import { cut, excerpt, type Notes, quote } from "../../read/notes.ts";
import type { Records } from "../../read/records.ts";
import { type Field, Section } from "../../read/section.ts";
import { groupBy } from "../library/group-by.ts";
import type { Place } from "../library/library.ts";
import { LEAGUE_RANGES, MOST_WILD } from "../library/limits.ts";
import { withoutCodes } from "../library/text.ts";
import type { References } from "./references.ts";
import { type Species, unusualMovesAt } from "./species.ts";

export interface Wild {
  readonly species: string;
  readonly least: number;
  readonly most: number;
  readonly weight: number;
}

export interface Area {
  readonly name: string;
  /** The number of its map. */
  readonly map: number;
  readonly wild: readonly Wild[];
}

export function wildListOf({ wild }: Area): NonNullable<Place["wild"]> {
  return wild.map(({ species, least, most, weight }) => ({
    species,
    level: least === most ? `${least}` : `${least}-${most}`,
    weight,
  }));
}

interface AreaContext {
  readonly references: References;
  readonly species: readonly Species[];
  readonly notes: Notes;
}

/** Up to v18 a row's weight goes by its position under its method. */
const LAND_WEIGHTS = [20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1];
const OLD_WEIGHTS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^(Water|RockSmash)/, [60, 30, 5, 4, 1]],
  [/^OldRod/, [70, 30]],
  [/^GoodRod/, [60, 20, 20]],
  [/^SuperRod/, [40, 40, 15, 4, 1]],
  [/^Headbutt/, [30, 25, 20, 10, 5, 5, 4, 1]],
];
/** What is found by fishing, surfing and the like is rarer than what is met on foot. */
const OTHER_METHODS_SHARE = 1 / 4;
const ON_FOOT = /^(Land|Cave)/i;
/** A quarter of one percent of it is still a whole number. */
const WEIGHT_OF_A_METHOD = 1200;

/** The names of the game's maps, by their numbers. */
export function mapNamesIn(maps: readonly Section[]): Map<number, string> {
  return new Map(maps.map((section) => [Number(section.header), withoutCodes(section.peek("Name") ?? "")]));
}

export function readAreas(
  records: Records,
  mapNames: ReadonlyMap<number, string>,
  context: AreaContext,
): Area[] {
  return records("encounters", parseEncounters).flatMap((section) => {
    const [map = "", version = "0"] = cellsOf(section.header);
    const written =
      withoutCodes(section.all("Name")[0]?.text ?? "") || mapNames.get(Number(map)) || `Map ${Number(map)}`;
    const suffix = Number(version) > 0 ? ` (${Number(version) + 1})` : "";
    const name = cut(written.normalize("NFC"), NAME_LIMIT - suffix.length).trim() + suffix;
    const wild = wildIn(section, context);
    return wild.length > 0 ? { name, map: Number(map), wild } : [];
  });
}

/** League has one table for a place, so those of all methods are added up. */
function wildIn(section: Section, context: AreaContext): Wild[] {
  const methods = groupBy(
    section.all("Row").flatMap((field) => rowOf(field, section, context) ?? []),
    ({ method }) => method,
  );
  if (methods.size > 1)
    context.notes.loss(
      "methodsMerged",
      section.origin,
      `${section.label}: ${excerpt([...methods.keys()].join(", "))}`,
    );
  const hasFootpath = [...methods.keys()].some((method) => ON_FOOT.test(method));
  const merged = new Map<string, Wild>();
  for (const [method, rows] of methods) {
    const share = !hasFootpath || ON_FOOT.test(method) ? 1 : OTHER_METHODS_SHARE;
    const total = rows.reduce((sum, { weight }) => sum + weight, 0);
    for (const { species, least, most, weight } of rows) {
      const key = `${species} ${least} ${most}`;
      merged.set(key, {
        species,
        least,
        most,
        weight: (share * weight) / total + (merged.get(key)?.weight ?? 0),
      });
    }
  }
  if (merged.size > MOST_WILD)
    section.problem(section.origin, `has more than ${MOST_WILD} kinds of encounter. Kept the commonest.`);
  return withWholeWeights([...merged.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_WILD));
}

function rowOf(
  field: Field,
  section: Section,
  context: AreaContext,
): (Wild & { readonly method: string }) | undefined {
  const [method, weight, named, first, last = first] = cellsOf(field.text)
    .filter(Boolean)
    .map((text) => ({ ...field, text }));
  const species = findEntry(
    context.species,
    (named && context.references.speciesOrForm(named, section)?.id) ?? "",
  );
  if (species === undefined || weight?.text === "0") return undefined;
  const one = section.whole(first, "level", RANGES.level, RANGES.level.least);
  const other = last === first ? one : section.whole(last, "level", RANGES.level, one);
  const [least, most] = [Math.min(one, other), Math.max(one, other)];
  const odd = Array.from({ length: most - least + 1 }, (_, index) => least + index).find((level) =>
    unusualMovesAt(level, species),
  );
  if (odd !== undefined) context.notes.loss("wildMoves", field, `${species.name} at level ${odd}`);
  const { encounterWeight: range } = LEAGUE_RANGES;
  return {
    method: method?.text ?? "",
    species: species.id,
    least,
    most,
    weight: section.whole(weight, "weight", range, range.least),
  };
}

/** Shares as the smallest whole numbers that keep them apart. */
function withWholeWeights(rows: readonly Wild[]): Wild[] {
  const { least, most } = LEAGUE_RANGES.encounterWeight;
  const scale = Math.min(WEIGHT_OF_A_METHOD, most / Math.max(...rows.map(({ weight }) => weight)));
  const scaled = rows.map((row) => ({ ...row, weight: Math.max(least, Math.round(row.weight * scale)) }));
  const common = scaled.reduce((divisor, { weight }) => greatestDivisor(divisor, weight), 0);
  return scaled.map((row) => ({ ...row, weight: row.weight / common }));
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}

/** A record for each table, with a `Name`, and with each `Row` as v19 writes it but after its method. */
function parseEncounters(lines: Iterable<SourceLine>, notes: Notes): Section[] {
  const sections: Section[] = [];
  /** The weights that are left for the rows to come, in a table of the old kind. */
  let weights: number[] | undefined;
  let method = "Land";
  for (const line of lines) {
    const text = withoutComment(line.text);
    const cells = cellsOf(text).filter(Boolean);
    const open = sections.at(-1);
    const header = /^\[\s*(\d+\s*(,\s*\d+)?)\s*\]?$/.exec(text)?.[1] ?? /^\d+$/.exec(text)?.[0];
    const isNumber = cells.map((cell) => /^\d+$/.test(cell));
    const isMethod = !isNumber[0] && cells.length <= (weights ? 1 : 2);
    if (header !== undefined) {
      const section = new Section(header, line, notes);
      section.add("Name", {
        ...line,
        text: line.text
          .slice(text.length)
          .replace(/^\s*#+/, "")
          .trim(),
      });
      sections.push(section);
      weights = text.startsWith("[") ? undefined : [];
    } else if (open && isMethod) {
      method = cells[0] ?? method;
      weights &&= [...(OLD_WEIGHTS.find(([pattern]) => pattern.test(text))?.[1] ?? LAND_WEIGHTS)];
    } else if (open && weights && !isNumber[0]) {
      open.add("Row", { ...line, text: `${method},${weights.shift() ?? 1},${text}` });
    } else if (open && isNumber[0] && isNumber[1] === false && cells.length > 2) {
      open.add("Row", { ...line, text: `${method},${text}` });
    } else if (!(open && weights && isNumber.every(Boolean))) {
      // That would be an old table's line of rates.
      notes.problem(line, `${quote(line.text)} is no map, method or encounter. Skipped the line.`);
    }
  }
  return sections;
}
