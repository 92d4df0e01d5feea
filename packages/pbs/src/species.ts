import type { Chart } from "./chart.ts";
import { readFamilies } from "./evolutions.ts";
import { type MoveBook, readLessons } from "./lessons.ts";
import { cut, type Notes, quote } from "./notes.ts";
import { DESCRIPTION_LIMIT, RANGES, type Species } from "./pack.ts";
import type { Roster } from "./roster.ts";
import type { Section } from "./section.ts";
import { readBaseStats, readEffortPoints } from "./stats.ts";

const DEFAULT_BASE_EXP = 100;
const DEFAULT_GROWTH_RATE = "medium_fast";
const GROWTH_RATES = new Map([
  ["slow", "slow"],
  ["medium", "medium_fast"],
  ["mediumfast", "medium_fast"],
  ["fast", "fast"],
  ["parabolic", "medium_slow"],
  ["mediumslow", "medium_slow"],
  ["erratic", "erratic"],
  ["fluctuating", "fluctuating"],
]);

export function readSpecies(roster: Roster, chart: Chart, moves: MoveBook, notes: Notes): Species[] {
  const { evolutions, evolved, arrivals } = readFamilies(roster, notes);
  return roster.members.map((member) => {
    const { id, name, section } = member;
    const yielded = section.value("BaseExp", "BaseEXP");
    const species = {
      id,
      name,
      description: descriptionOf(section),
      types: typesOf(section, chart),
      baseStats: readBaseStats(section),
      baseExp: section.whole(yielded, "base experience", RANGES.experience, DEFAULT_BASE_EXP),
      growthRate: growthRateOf(section),
      effortPoints: readEffortPoints(section),
      lessons: readLessons(section, moves, [...(arrivals.get(member) ?? [])], notes),
      evolves: evolutions.get(member),
      evolved: evolved.has(member),
    };
    section.close();
    return species;
  });
}

function descriptionOf(section: Section): string | undefined {
  const field = section.prose("Pokedex");
  if (field === undefined) return undefined;
  const written = field.text.normalize("NFC");
  const description = cut(written, DESCRIPTION_LIMIT);
  if (description !== written) {
    section.problem(field, `has a Pokedex entry of over ${DESCRIPTION_LIMIT} characters. Cut it short.`);
  }
  return description;
}

function typesOf(section: Section, chart: Chart): string[] {
  const types = new Set<string>();
  const fields = ["Types", "Type1", "Type2"].flatMap((key) => section.list(key));
  for (const field of fields) {
    const type = chart.use(field, section, "Left it out.");
    if (type === undefined || types.has(type.id)) continue;
    if (types.size < 2) types.add(type.id);
    else section.problem(field, `has a third type, ${quote(field.text)}. Left it out.`);
  }
  if (types.size > 0) return [...types];
  if (fields[0]) section.problem(fields[0], `has no type left. Used ${chart.plain.name}.`);
  return [chart.plain.id];
}

function growthRateOf(section: Section): string {
  const field = section.value("GrowthRate");
  const rate = field && GROWTH_RATES.get(field.text.toLowerCase());
  if (field && !rate)
    section.problem(field, `has the unknown growth rate ${quote(field.text)}. Used Medium.`);
  return rate ?? DEFAULT_GROWTH_RATE;
}
