import {
  type BattleContent,
  type FormatEntry,
  parseRange,
  type RandomSet,
  type Range,
} from "@turnlog/battle-content";
import { entry, findEntry } from "@turnlog/core";
import { MAX_LEVEL } from "@turnlog/formulas";
import { TEAM_SIZE } from "../state/events.ts";
import { findNamed } from "./names.ts";
import { USUAL_LEVEL } from "./random-team.ts";

export const USUAL_FORMAT = "singles";

const known = new WeakMap<BattleContent, readonly FormatEntry[]>();

/** The two that all content has, and then its own. */
export function formatsOf(content: BattleContent): readonly FormatEntry[] {
  const formats = known.get(content) ?? listFormats(content);
  known.set(content, formats);
  return formats;
}

function listFormats({ formats = [], species }: BattleContent): FormatEntry[] {
  // An author who writes a Mega Evolution should not have to write a format to see it.
  const shared: Pick<FormatEntry, "gimmicks"> = species.some(({ mega }) => mega)
    ? { gimmicks: ["mega"] }
    : {};
  const usual: FormatEntry[] = [
    { id: USUAL_FORMAT, name: "Singles", description: "One a side, with any team.", ...shared },
    { id: "doubles", name: "Doubles", description: "Two a side, with any team.", actives: 2, ...shared },
  ];
  const byId = new Map(usual.map((format) => [format.id, format]));
  for (const format of formats) byId.set(format.id, { ...byId.get(format.id), ...format });
  return [...byId.values()];
}

/** By its id or name, however that is spelt. With none, the usual one. */
export function findFormat(content: BattleContent, typed = USUAL_FORMAT): FormatEntry | undefined {
  const formats = formatsOf(content);
  return findEntry(formats, typed) ?? findNamed(formats, typed);
}

/** For an id that has been checked. */
export function formatOf(content: BattleContent, id = USUAL_FORMAT): FormatEntry {
  return entry(formatsOf(content), id);
}

export function teamSizeOf({ team_size: size }: FormatEntry): Range {
  const { least, most } = size === undefined ? { least: 1, most: TEAM_SIZE } : parseRange(size);
  return { least, most: Math.min(most, TEAM_SIZE) };
}

/** The level of a random team for which this one, or none, is wanted. */
export function levelIn({ level, max_level: most = MAX_LEVEL }: FormatEntry, wanted = USUAL_LEVEL): number {
  return level ?? Math.min(wanted, most);
}

const setsBySource = new WeakMap<object, ReadonlyMap<string, readonly RandomSet[]>>();

/** By species. Nothing if the format's random teams are built from the learnsets. */
export function setsOf(
  format: FormatEntry,
  content: BattleContent,
): ReadonlyMap<string, readonly RandomSet[]> | undefined {
  const source = format.sets ?? findEntry(formatsOf(content), format.sets_of ?? "")?.sets;
  if (source === undefined) return undefined;
  const sets =
    setsBySource.get(source) ?? new Map(Object.entries(source).filter(([, each]) => each.length > 0));
  setsBySource.set(source, sets);
  return sets.size > 0 ? sets : undefined;
}
