import { cellsOf } from "../read/csv.ts";
import { excerpt, type Notes, quote } from "../read/notes.ts";
import { type Field, type Section, wholeNumberIn } from "../read/section.ts";
import { stepsThatCloseCircles } from "./circles.ts";
import { type Evolution, RANGES, STARTING_LEVEL } from "./pack.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** The methods of Essentials whose number is a level. For others it is a map, a count of steps or the like. */
const AT_A_LEVEL = new Set([
  ...["", "Male", "Female", "Day", "Night", "Morning", "Afternoon", "Evening"].map((when) => `Level${when}`),
  ...["NoWeather", "Sun", "Rain", "Snow", "Sandstorm"].map((weather) => `Level${weather}`),
  ...["Cycling", "Surfing", "Diving", "Darkness", "DarkInParty"].map((place) => `Level${place}`),
  ...["AttackGreater", "AtkDefEqual", "DefenseGreater", "Silcoon", "Cascoon", "Ninjask"],
]);

/** Plugins and fan games name their own methods alike, but some count another thing on gaining a level. */
const NAMED_FOR_A_LEVEL = /^Level(?!.*(Walk|Step|Damage|Count|Coins))/;

export interface EvolutionStep {
  readonly target: Enrolled;
  readonly method: string;
  readonly parameter: string;
  readonly field: Field;
}

interface LevelStep extends EvolutionStep {
  readonly level: number;
}

export interface Families {
  /** At most one for each species, and never a circle. */
  readonly evolutions: ReadonlyMap<Enrolled, Evolution>;
  /** The species that another evolves into, by any method. */
  readonly evolved: ReadonlySet<Enrolled>;
  /** The levels at which a player's creature can become each species. */
  readonly arrivals: ReadonlyMap<Enrolled, ReadonlySet<number>>;
}

export function readFamilies(roster: Roster, notes: Notes): Families {
  const chosen = new Map<Enrolled, LevelStep>();
  const evolved = new Set<Enrolled>();
  for (const member of roster.members) {
    const steps = stepsOf(member.section, roster);
    for (const { target } of steps) if (target !== member) evolved.add(target);
    const step = chooseStep(member.section, steps, notes);
    if (step) chosen.set(member, step);
  }
  for (const [member] of stepsThatCloseCircles(new Map([...chosen].map(([from, step]) => [from, [step]])))) {
    chosen.delete(member);
  }
  const evolutions = new Map<Enrolled, Evolution>();
  for (const [member, step] of chosen) {
    if (step.method !== "Level") notes.loss("evolutionCondition", step.field, describe(member.section, step));
    evolutions.set(member, { level: step.level, into: step.target.id });
  }
  return { evolutions, evolved, arrivals: arrivalsBy(chosen) };
}

/** Any species may be made a starter. It evolves only on gaining a level, and once at most for each. */
function arrivalsBy(chosen: ReadonlyMap<Enrolled, LevelStep>): Map<Enrolled, Set<number>> {
  const arrivals = new Map<Enrolled, Set<number>>();
  for (const first of chosen.values()) {
    let level = STARTING_LEVEL;
    for (let step: LevelStep | undefined = first; step; step = chosen.get(step.target)) {
      level = Math.max(step.level, level + 1);
      if (level > RANGES.level.most) break;
      arrivals.set(step.target, (arrivals.get(step.target) ?? new Set<number>()).add(level));
    }
  }
  return arrivals;
}

export function stepsOf(section: Section, roster: Roster): EvolutionStep[] {
  const last = section.value("Evolutions");
  return [...(last ? [last] : []), ...section.all("Evolution")].flatMap((field) => {
    const steps: EvolutionStep[] = [];
    const cells = cellsOf(field.text);
    for (let index = 0; index < cells.length; index += 3) {
      const [text = "", method = "", parameter = ""] = cells.slice(index, index + 3);
      if (text + method + parameter === "") continue;
      const target = roster.find({ ...field, text }, section, "Left that evolution out.");
      if (target) steps.push({ target, method, parameter, field });
    }
    return steps;
  });
}

/** A species in a pack has one evolution: the first by level alone, or else the first by level at all. */
function chooseStep(section: Section, steps: readonly EvolutionStep[], notes: Notes): LevelStep | undefined {
  const usable = steps.flatMap((step) => withLevel(section, step, notes) ?? []);
  const chosen = usable.find(({ method }) => method === "Level") ?? usable[0];
  for (const step of usable) {
    if (step !== chosen) notes.loss("evolutionBranch", step.field, describe(section, step));
  }
  return chosen;
}

export function isByLevel({ method, parameter }: EvolutionStep): boolean {
  return AT_A_LEVEL.has(method) || (NAMED_FOR_A_LEVEL.test(method) && (wholeNumberIn(parameter) ?? 0) > 0);
}

export function withLevel(section: Section, step: EvolutionStep, notes: Notes): LevelStep | undefined {
  const { method, parameter, field } = step;
  const level = wholeNumberIn(parameter);
  if (!/^[a-z]/i.test(method)) {
    section.problem(field, `evolves into ${step.target.section.label} by no method. Left that out.`);
  } else if (!isByLevel(step)) {
    notes.loss("evolutionNotByLevel", field, describe(section, step));
  } else if (level === undefined) {
    section.problem(
      field,
      `evolves at level ${quote(parameter)}, which is not a whole number. Left that out.`,
    );
  } else if (level > RANGES.level.most) {
    notes.loss("evolutionTooLate", field, describe(section, step));
  } else {
    const cell = { ...field, text: parameter };
    return { ...step, level: section.whole(cell, "evolution level", RANGES.level, level) };
  }
  return undefined;
}

export function describe(section: Section, { target, method, parameter }: EvolutionStep): string {
  return `${section.label} into ${target.section.label}: ${excerpt(`${method} ${parameter}`.trim())}`;
}
