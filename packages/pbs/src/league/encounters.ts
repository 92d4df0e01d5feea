/** encounters.txt, whose every table becomes a route. */

import { NAME_LIMIT } from "@turnlog/core";
import { cellsOf } from "../csv.ts";
import { type SourceLine, withoutComment } from "../lines.ts";
import { cut, type Notes, quote } from "../notes.ts";
import { RANGES } from "../pack.ts";
import type { Records } from "../records.ts";
import { Section } from "../section.ts";
import { LEAGUE_RANGES, MOST_WILD } from "./limits.ts";
import type { References } from "./references.ts";
import { speechOf } from "./text.ts";

export interface Wild {
  readonly species: string;
  readonly least: number;
  readonly most: number;
  readonly weight: number;
}

export interface Area {
  readonly name: string;
  readonly wild: readonly Wild[];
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

/** The names of the game's maps, by their numbers. */
export function readMapNames(records: Records): Map<number, string> {
  return new Map(
    records("maps").map((section) => [Number(section.header), speechOf(section.value("Name")?.text ?? "")]),
  );
}

export function readAreas(
  records: Records,
  mapNames: ReadonlyMap<number, string>,
  references: References,
): Area[] {
  return records("encounters", parseEncounters).flatMap((section) => {
    const [map = "", version = "0"] = cellsOf(section.header);
    const written =
      speechOf(section.all("Name")[0]?.text ?? "") || mapNames.get(Number(map)) || `Map ${Number(map)}`;
    const suffix = Number(version) > 0 ? ` (${Number(version) + 1})` : "";
    const name = cut(written.normalize("NFC"), NAME_LIMIT - suffix.length).trim() + suffix;
    const wild = wildIn(section, references);
    return wild.length > 0 ? { name, wild } : [];
  });
}

/** League has one table for a place, so those of all methods are added up. */
function wildIn(section: Section, references: References): Wild[] {
  const rows = new Map<string, Wild>();
  const onFoot = section.all("OnFoot");
  for (const field of [...onFoot, ...section.all("Otherwise")]) {
    const share = onFoot.length === 0 || onFoot.includes(field) ? 1 : OTHER_METHODS_SHARE;
    const [weight, named, first, last = first] = cellsOf(field.text)
      .filter(Boolean)
      .map((text) => ({ ...field, text }));
    const species = named && references.speciesOrForm(named, section)?.id;
    if (species === undefined || weight?.text === "0") continue;
    const one = section.whole(first, "level", RANGES.level, RANGES.level.least);
    const other = last === first ? one : section.whole(last, "level", RANGES.level, one);
    const [least, most] = [Math.min(one, other), Math.max(one, other)];
    const key = `${species} ${least} ${most}`;
    const sum =
      Math.ceil(
        share *
          section.whole(weight, "weight", LEAGUE_RANGES.encounterWeight, LEAGUE_RANGES.encounterWeight.least),
      ) + (rows.get(key)?.weight ?? 0);
    rows.set(key, { species, least, most, weight: Math.min(sum, LEAGUE_RANGES.encounterWeight.most) });
  }
  if (rows.size > MOST_WILD)
    section.problem(section.origin, `has more than ${MOST_WILD} kinds of encounter. Kept the commonest.`);
  return [...rows.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_WILD);
}

/** A record for each table, with a `Name` and with rows as v19 writes them, under `OnFoot` or `Otherwise`. */
function parseEncounters(lines: Iterable<SourceLine>, notes: Notes): Section[] {
  const sections: Section[] = [];
  /** The weights that are left for the rows to come, in a table of the old kind. */
  let weights: number[] | undefined;
  let key = "OnFoot";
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
      key = /^(Land|Cave)/i.test(text) ? "OnFoot" : "Otherwise";
      weights &&= [...(OLD_WEIGHTS.find(([method]) => method.test(text))?.[1] ?? LAND_WEIGHTS)];
    } else if (open && weights && !isNumber[0]) {
      open.add(key, { ...line, text: `${weights.shift() ?? 1},${text}` });
    } else if (open && isNumber[0] && isNumber[1] === false && cells.length > 2) {
      open.add(key, line);
    } else if (!(open && weights && isNumber.every(Boolean))) {
      // That would be an old table's line of rates.
      notes.problem(line, `${quote(line.text)} is no map, method or encounter. Skipped the line.`);
    }
  }
  return sections;
}
