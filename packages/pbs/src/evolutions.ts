import { stepsThatCloseCircles } from "./circles.ts";
import { cellsOf } from "./csv.ts";
import { excerpt, type Notes, quote } from "./notes.ts";
import { type Evolution, RANGES, STARTING_LEVEL } from "./pack.ts";
import type { Member, Roster } from "./roster.ts";
import { type Field, type Section, wholeNumberIn } from "./section.ts";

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
  readonly target: Member;
  readonly method: string;
  readonly parameter: string;
  readonly field: Field;
}

interface LevelRoute extends EvolutionStep {
  readonly level: number;
}

export interface Families {
  /** At most one for each species, and never a circle. */
  readonly evolutions: ReadonlyMap<Member, Evolution>;
  /** The species that another evolves into, by any method. */
  readonly evolved: ReadonlySet<Member>;
  /** The levels at which a player's creature can become each species. */
  readonly arrivals: ReadonlyMap<Member, ReadonlySet<number>>;
}

export function readFamilies(roster: Roster, notes: Notes): Families {
  const chosen = new Map<Member, LevelRoute>();
  const evolved = new Set<Member>();
  for (const member of roster.members) {
    const routes = routesOf(member.section, roster);
    for (const { target } of routes) if (target !== member) evolved.add(target);
    const route = chooseRoute(member.section, routes, notes);
    if (route) chosen.set(member, route);
  }
  for (const [member] of stepsThatCloseCircles(
    new Map([...chosen].map(([from, route]) => [from, [route]])),
  )) {
    chosen.delete(member);
  }
  const evolutions = new Map<Member, Evolution>();
  for (const [member, route] of chosen) {
    if (route.method !== "Level")
      notes.loss("evolutionCondition", route.field, describe(member.section, route));
    evolutions.set(member, { level: route.level, into: route.target.id });
  }
  return { evolutions, evolved, arrivals: arrivalsBy(chosen) };
}

/** Any species may be made a starter. It evolves only on gaining a level, and once at most for each. */
function arrivalsBy(chosen: ReadonlyMap<Member, LevelRoute>): Map<Member, Set<number>> {
  const arrivals = new Map<Member, Set<number>>();
  for (const first of chosen.values()) {
    let level = STARTING_LEVEL;
    for (let route: LevelRoute | undefined = first; route; route = chosen.get(route.target)) {
      level = Math.max(route.level, level + 1);
      if (level > RANGES.level.most) break;
      arrivals.set(route.target, (arrivals.get(route.target) ?? new Set<number>()).add(level));
    }
  }
  return arrivals;
}

export function routesOf(section: Section, roster: Roster): EvolutionStep[] {
  const last = section.value("Evolutions");
  return [...(last ? [last] : []), ...section.all("Evolution")].flatMap((field) => {
    const routes: EvolutionStep[] = [];
    const cells = cellsOf(field.text);
    for (let index = 0; index < cells.length; index += 3) {
      const [text = "", method = "", parameter = ""] = cells.slice(index, index + 3);
      if (text + method + parameter === "") continue;
      const target = roster.find({ ...field, text }, section, "Left that evolution out.");
      if (target) routes.push({ target, method, parameter, field });
    }
    return routes;
  });
}

/** A species in a pack has one evolution: the first by level alone, or else the first by level at all. */
function chooseRoute(
  section: Section,
  routes: readonly EvolutionStep[],
  notes: Notes,
): LevelRoute | undefined {
  const usable = routes.flatMap((route) => withLevel(section, route, notes) ?? []);
  const chosen = usable.find(({ method }) => method === "Level") ?? usable[0];
  for (const route of usable) {
    if (route !== chosen) notes.loss("evolutionBranch", route.field, describe(section, route));
  }
  return chosen;
}

export function isByLevel({ method, parameter }: EvolutionStep): boolean {
  return AT_A_LEVEL.has(method) || (NAMED_FOR_A_LEVEL.test(method) && (wholeNumberIn(parameter) ?? 0) > 0);
}

export function withLevel(section: Section, route: EvolutionStep, notes: Notes): LevelRoute | undefined {
  const { method, parameter, field } = route;
  const level = wholeNumberIn(parameter);
  if (!/^[a-z]/i.test(method)) {
    section.problem(field, `evolves into ${route.target.section.label} by no method. Left that out.`);
  } else if (!isByLevel(route)) {
    notes.loss("evolutionNotByLevel", field, describe(section, route));
  } else if (level === undefined) {
    section.problem(
      field,
      `evolves at level ${quote(parameter)}, which is not a whole number. Left that out.`,
    );
  } else if (level > RANGES.level.most) {
    notes.loss("evolutionTooLate", field, describe(section, route));
  } else {
    const cell = { ...field, text: parameter };
    return { ...route, level: section.whole(cell, "evolution level", RANGES.level, level) };
  }
  return undefined;
}

export function describe(section: Section, { target, method, parameter }: EvolutionStep): string {
  return `${section.label} into ${target.section.label}: ${excerpt(`${method} ${parameter}`.trim())}`;
}
