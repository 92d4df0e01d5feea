import type { Content } from "@turnlog/campaign";
import { findEntry } from "@turnlog/core";
import { narrow } from "../../pokemon/cast.ts";
import type { Chart } from "../../pokemon/chart.ts";
import {
  essentialsMovesAt,
  type ListedMove,
  lessonsOf,
  listedMoves,
  movesAt,
  ON_EVOLVING,
} from "../../pokemon/lessons.ts";
import { type Lesson, RANGES, type SpeciesBasics } from "../../pokemon/pack.ts";
import type { Enrolled } from "../../pokemon/roster.ts";
import { readProfile } from "../../pokemon/species.ts";
import { type SourceLine, withoutComment } from "../../read/lines.ts";
import { type Notes, quote } from "../../read/notes.ts";
import { parseSections } from "../../read/parse.ts";
import type { Section } from "../../read/section.ts";
import type { Graded } from "../library/fidelity.ts";
import { groupBy } from "../library/group-by.ts";
import type { Evolution, Library, Move } from "../library/library.ts";
import { LEAGUE_RANGES, MOST_ABILITIES, MOST_TEACHABLE } from "../library/limits.ts";
import type { Families } from "./evolutions.ts";
import { type Form, formId } from "./forms.ts";
import { isStatusMove } from "./models.ts";
import type { References } from "./references.ts";
import { standardFlagsOf, standardItemOf } from "./standard-forms.ts";

type Genders = Content["species"][number]["genders"];

export interface Species extends SpeciesBasics {
  /** Its number, in files that number their records. A form has its own after it, as in `422_1`. */
  readonly number: string;
  readonly sourceId: string;
  /** Its learnset, as the game lists it. */
  readonly listed: readonly ListedMove[];
  readonly lessons: readonly Lesson<Graded<Move>>[];
  readonly evolves: readonly Evolution[];
  readonly evolved: boolean;
  /** The levels at which another species evolves into it. */
  readonly arrivals: readonly number[];
  /** Neither list has an ability twice. */
  readonly abilities: readonly string[];
  readonly hiddenAbilities: readonly string[];
  readonly teachable: readonly string[];
  readonly catchRate: number;
  readonly weight: number;
  readonly genders: Genders;
  readonly femaleShare?: string;
  readonly friendship: number;
  readonly flags: readonly string[];
  readonly form?: FormFacts;
}

interface FormFacts {
  /** The id of its base. */
  readonly of: string;
  readonly isBattleOnly: boolean;
  readonly needsItem: string | undefined;
  readonly mega?: { readonly item?: string; readonly move?: string };
}

type GenderRatio = Pick<Species, "genders" | "femaleShare">;

const EVEN: GenderRatio = { genders: "both" };
const GENDER_RATIOS = new Map<string, GenderRatio>([
  ["alwaysmale", { genders: "male" }],
  ["alwaysfemale", { genders: "female" }],
  ["genderless", { genders: "none" }],
  ["femaleoneeighth", { ...EVEN, femaleShare: "1/8" }],
  ["female25percent", { ...EVEN, femaleShare: "1/4" }],
  ["female50percent", EVEN],
  ["female75percent", { ...EVEN, femaleShare: "3/4" }],
  ["femaleseveneighths", { ...EVEN, femaleShare: "7/8" }],
]);

/** The same in Essentials and in League. */
export const USUAL_FRIENDSHIP = 70;
/** Essentials draws a creature's ability from this many, and numbers the hidden ones from here. */
export const ORDINARY_ABILITIES = 2;

export interface SpeciesContext extends Families {
  readonly chart: Chart;
  readonly library: Library;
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
      [...new Set(section.list(...keys).flatMap((field) => references.ability(field, section) ?? []))].slice(
        0,
        MOST_ABILITIES,
      );
    const abilities = abilitiesUnder("Abilities");
    const hiddenAbilities = abilitiesUnder("HiddenAbilities", "HiddenAbility");
    for (const extra of abilities.slice(ORDINARY_ABILITIES))
      notes.loss("thirdAbility", section.origin, `${section.label}: ${extra}`);
    const taught = ["TutorMoves", "EggMoves"]
      .flatMap((key) => section.list(key))
      .flatMap((field) => references.move(field, section)?.id ?? []);
    const listed = listedMoves(section, references.moves.roster);
    const form = references.formOf(member);
    const root = (form && references.species.lookUp(form.species)) ?? member;
    const byTm = byMachine.get(id) ?? byMachine.get(root.id) ?? [];
    const species = {
      ...profile,
      listed,
      number: form ? formId(root.section.header.padStart(3, "0"), form.number) : section.header,
      sourceId: section.id,
      lessons: withFirstMove(
        lessonsOf(section, listed, references.moves.kept, () => [ON_EVOLVING], notes),
        member,
        profile,
        context,
      ),
      evolves: evolutions.get(member) ?? [],
      evolved: arrivalsOf.has(id),
      arrivals,
      abilities,
      hiddenAbilities,
      teachable: [...new Set([...taught, ...byTm.map(({ move }) => move)])].slice(0, MOST_TEACHABLE),
      catchRate: section.whole(
        section.value("CatchRate", "Rareness"),
        "catch rate",
        LEAGUE_RANGES.catchRate,
        LEAGUE_RANGES.catchRate.most,
      ),
      weight: weightOf(section),
      ...genderRatioOf(section),
      friendship: section.whole(
        section.value("Happiness"),
        "happiness",
        LEAGUE_RANGES.friendship,
        USUAL_FRIENDSHIP,
      ),
      flags: standardFlagsOf(root.section.id, section.id).filter((flag) =>
        findEntry(context.library.flags, flag),
      ),
      form: form && formFactsOf(form, section, root, references),
    };
    section.close();
    return species;
  });
}

function formFactsOf(
  { species, number, base, isBattleOnly }: Form,
  section: Section,
  root: Enrolled,
  references: References,
): FormFacts {
  const [stone, known] = [section.value("MegaStone"), section.value("MegaMove")];
  const item = stone && references.item(stone, section);
  const move = known && references.move(known, section)?.id;
  const of = (references.species.lookUp(base) ?? root).id;
  const needsItem = references.items.lookUp(standardItemOf(species, number) ?? "")?.id;
  return { of, isBattleOnly, needsItem, mega: item ? { item } : move ? { move } : undefined };
}

/** The moves that Essentials gives it at this level, unless League would give it the same by itself. */
export function unusualMovesAt(level: number, species: Species): string[] | undefined {
  const own = essentialsMovesAt(level, species.listed).filter((id) =>
    species.lessons.some(({ move }) => move.id === id),
  );
  const usual = movesAt(level, species).map(({ id }) => id);
  return own.every((id) => usual.includes(id)) ? undefined : own;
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
    // A form with no record is passed over, with whatever else is no species.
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
  { section }: Enrolled,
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

function genderRatioOf(section: Section): GenderRatio {
  const field = section.value("GenderRatio", "GenderRate");
  const ratio = field && GENDER_RATIOS.get(field.text.toLowerCase());
  if (field && !ratio)
    section.problem(field, `has the unknown gender ratio ${quote(field.text)}. Used Female50Percent.`);
  return ratio ?? EVEN;
}

/** With none, Essentials takes the least that there is. */
function weightOf(section: Section): number {
  const { least, most } = LEAGUE_RANGES.weight;
  const field = section.value("Weight");
  if (field === undefined) return least;
  const weight = Number(field.text.replace(",", "."));
  if (Number.isNaN(weight)) {
    section.problem(field, `has weight ${quote(field.text)}, which is not a number. Used ${least}.`);
    return least;
  }
  const kept = Math.min(Math.max(weight, least), most);
  if (kept !== weight)
    section.problem(field, `has weight ${weight}, outside ${least} to ${most}. Used ${kept}.`);
  return kept;
}
