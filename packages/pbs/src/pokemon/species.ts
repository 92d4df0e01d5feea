import { type Notes, quote } from "../read/notes.ts";
import type { Section } from "../read/section.ts";
import type { Chart } from "./chart.ts";
import { readFamilies } from "./evolutions.ts";
import { lessonsOf, listedMoves, type MoveBook } from "./lessons.ts";
import { type Move, RANGES, type Species, type SpeciesBasics } from "./pack.ts";
import type { Enrolled, Roster } from "./roster.ts";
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

export function readSpecies(roster: Roster, chart: Chart, moves: MoveBook<Move>, notes: Notes): Species[] {
  const { evolutions, evolved, arrivals } = readFamilies(roster, notes);
  return roster.members.map((member) => {
    const species = {
      ...readProfile(member, chart),
      lessons: lessonsOf(
        member.section,
        listedMoves(member.section, moves.roster),
        moves.kept,
        (field, what) => {
          const levels = [...(arrivals.get(member) ?? [])];
          notes.loss(levels.length > 0 ? "lessonOnEvolving" : "lessonOnLostEvolution", field, what);
          // One that is met in the wild knows it too, as in Essentials.
          return [RANGES.level.least, ...levels];
        },
        notes,
      ),
      evolves: evolutions.get(member),
      evolved: evolved.has(member),
    };
    if (species.lessons.length === 0) notes.loss("moveless", member.section.origin, member.section.label);
    member.section.close();
    return species;
  });
}

export function readProfile({ id, name, section }: Enrolled, chart: Chart): SpeciesBasics {
  const yielded = section.value("BaseExp", "BaseEXP");
  return {
    id,
    name,
    description: section.description("Pokedex", "a Pokedex entry"),
    types: typesOf(section, chart),
    baseStats: readBaseStats(section),
    baseExp: section.whole(yielded, "base experience", RANGES.experience, DEFAULT_BASE_EXP),
    growthRate: growthRateOf(section),
    effortPoints: readEffortPoints(section),
  };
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
