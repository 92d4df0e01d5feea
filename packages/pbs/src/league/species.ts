import type { Content } from "@turnlog/game-league";
import { narrow } from "../cast.ts";
import type { Chart } from "../chart.ts";
import { lessonsOf, listedMoves } from "../lessons.ts";
import { type SourceLine, withoutComment } from "../lines.ts";
import { type Notes, quote } from "../notes.ts";
import { type Lesson, RANGES, type SpeciesBasics } from "../pack.ts";
import { parseSections } from "../parse.ts";
import type { Member } from "../roster.ts";
import type { Section } from "../section.ts";
import { readProfile } from "../species.ts";
import type { Families } from "./evolutions.ts";
import type { Graded } from "./fidelity.ts";
import { groupBy } from "./group-by.ts";
import type { Evolution, Move } from "./library.ts";
import { LEAGUE_RANGES, MOST_ABILITIES, MOST_TEACHABLE } from "./limits.ts";
import { isStatusMove } from "./models.ts";
import type { References } from "./references.ts";

type Genders = Content["species"][number]["genders"];

export interface Species extends SpeciesBasics {
  /** Its number, in files that number their records. */
  readonly number: string;
  readonly sourceId: string;
  /** The move of each entry of its learnset, as the game lists them. */
  readonly listed: readonly string[];
  readonly lessons: readonly Lesson<Graded<Move>>[];
  readonly evolves: readonly Evolution[];
  readonly evolved: boolean;
  /** The levels at which another species evolves into it. */
  readonly arrivals: readonly number[];
  readonly abilities: readonly string[];
  readonly hiddenAbilities: readonly string[];
  readonly teachable: readonly string[];
  readonly catchRate: number;
  readonly weight: number | undefined;
  readonly genders: Genders;
}

const GENDERS = new Map<string, Genders>([
  ["alwaysmale", "male"],
  ["alwaysfemale", "female"],
  ["genderless", "none"],
]);

export interface SpeciesContext extends Families {
  readonly chart: Chart;
  readonly references: References;
  /** The records of tm.txt. */
  readonly machines: readonly Section[];
  /** Weak attacks, for a species that has no move. */
  readonly plainAttacks: readonly Graded<Move>[];
  readonly notes: Notes;
}

export function readSpecies(context: SpeciesContext): Species[] {
  const { chart, references, evolutions, notes } = context;
  const incoming = [...evolutions.values()].flat();
  const arrivalsOf = groupBy(incoming, ({ into }) => into);
  const byMachine = groupBy(machinePairs(context), ({ species }) => species);
  return references.species.members.map((member) => {
    const { id, section } = member;
    const profile = readProfile(member, chart);
    const arrivals = (arrivalsOf.get(id) ?? []).flatMap(({ level }) => level ?? []);
    const abilitiesUnder = (...keys: string[]): string[] =>
      section.list(...keys).flatMap((field) => references.ability(field, section) ?? []);
    const abilities = [...new Set(abilitiesUnder("Abilities"))].slice(0, MOST_ABILITIES);
    const hiddenAbilities = abilitiesUnder("HiddenAbilities", "HiddenAbility");
    for (const hidden of hiddenAbilities)
      notes.loss("hiddenAbility", section.origin, `${section.label}: ${hidden}`);
    const taught = ["TutorMoves", "EggMoves"]
      .flatMap((key) => section.list(key))
      .flatMap((field) => references.move(field, section)?.id ?? []);
    const listed = listedMoves(section, references.moves.roster);
    const species = {
      ...profile,
      listed: listed.map((entry) => entry.id),
      number: section.header,
      sourceId: section.id,
      lessons: withFirstMove(
        lessonsOf(section, listed, references.moves.kept, arrivals, notes),
        member,
        profile,
        context,
      ),
      evolves: evolutions.get(member) ?? [],
      evolved: arrivalsOf.has(id),
      arrivals,
      abilities,
      hiddenAbilities,
      teachable: [...new Set([...taught, ...(byMachine.get(id) ?? []).map(({ move }) => move)])].slice(
        0,
        MOST_TEACHABLE,
      ),
      catchRate: section.whole(
        section.value("CatchRate", "Rareness"),
        "catch rate",
        LEAGUE_RANGES.catchRate,
        LEAGUE_RANGES.catchRate.most,
      ),
      weight: weightOf(section),
      genders: GENDERS.get(section.value("GenderRatio", "GenderRate")?.text.toLowerCase() ?? "") ?? "both",
    };
    section.close();
    return species;
  });
}

/** tm.txt, up to v18, has each move in brackets and then lines of the species that can learn it. */
export function parseMachines(lines: Iterable<SourceLine>, notes: Notes): Section[] {
  const keyed = [...lines].map((line) =>
    line.text.startsWith("[") ? line : { ...line, text: `Species = ${withoutComment(line.text)}` },
  );
  return parseSections(keyed, notes);
}

function machinePairs({ machines, references }: SpeciesContext): { species: string; move: string }[] {
  return machines.flatMap((section) => {
    const move = references.move({ ...section.origin, text: section.id }, section);
    if (move === undefined) return [];
    // Forms are listed too, and are passed over with whatever else is no species.
    const names = section.all("Species").flatMap(({ text }) => text.split(","));
    return names.flatMap((name) => {
      const species = references.species.lookUp(name.trim())?.id;
      return species === undefined ? [] : { species, move: move.id };
    });
  });
}

/** A creature must know a move at any level, and one that only knew what does nothing here could not play. */
function withFirstMove(
  lessons: Lesson<Graded<Move>>[],
  { section }: Member,
  { types }: SpeciesBasics,
  { plainAttacks, notes }: SpeciesContext,
): Lesson<Graded<Move>>[] {
  const { least } = RANGES.level;
  if (lessons.some(({ level, move }) => level <= least && !isIdle(move))) return lessons;
  const [move] = narrow(plainAttacks, [({ data }) => types.includes(data.type)]);
  if (move === undefined) return lessons;
  notes.loss("standInMove", section.origin, `${section.label}: ${move.name}`);
  // After the others of its level, since a creature knows the last four.
  return [...lessons, { level: least, move }].sort((a, b) => a.level - b.level);
}

function isIdle({ grade, data }: Graded<Move>): boolean {
  return grade === "missing" && isStatusMove(data);
}

function weightOf(section: Section): number | undefined {
  const field = section.value("Weight");
  if (field === undefined) return undefined;
  const weight = Number(field.text.replace(",", "."));
  if (Number.isNaN(weight))
    return void section.problem(
      field,
      `has weight ${quote(field.text)}, which is not a number. Left it out.`,
    );
  const kept = Math.min(Math.max(weight, LEAGUE_RANGES.weight.least), LEAGUE_RANGES.weight.most);
  if (kept !== weight)
    section.problem(
      field,
      `has weight ${weight}, outside ${LEAGUE_RANGES.weight.least} to ${LEAGUE_RANGES.weight.most}. Used ${kept}.`,
    );
  return kept;
}
