/** The parts of a dex that are the same in every game of creatures. */
import {
  type DexLink,
  type DexListing,
  type DexSection,
  type Entry,
  entry,
  type Fact,
  factsOf,
} from "@turnlog/core";
import type * as Type from "typebox";
import type { speciesFields } from "./species.ts";
import { typeBadge } from "./type-badge.ts";

type Species = Entry & Type.Static<Type.TObject<typeof speciesFields>>;
type ElementType = Entry & { readonly against: Readonly<Record<string, number>> };

export const STAT_NAMES = [
  ["hp", "HP"],
  ["attack", "Attack"],
  ["defense", "Defense"],
  ["special_attack", "Sp. Atk"],
  ["special_defense", "Sp. Def"],
  ["speed", "Speed"],
] as const;
/** A full bar, unless a stat is higher still. Few species have more. */
const HIGH_STAT = 160;

/** The level at which an author first tries something. */
export const TRIAL_LEVEL = 50;

export function statTotal({ base_stats: stats }: Species): number {
  return STAT_NAMES.reduce((sum, [stat]) => sum + stats[stat], 0);
}

export function speciesListing(species: Species, types: readonly Entry[]): DexListing {
  const { id, name, sprite } = species;
  const badges = species.types.map((type) => typeBadge(entry(types, type)));
  return { table: "species", id, name, badges, summary: `Total ${statTotal(species)}`, portrait: { sprite } };
}

export function growthFacts({ growth_rate, base_exp, effort_points: effort }: Species): Fact[] {
  return factsOf({
    Growth: growth_rate.replace("_", " "),
    "Base experience": base_exp,
    Effort: STAT_NAMES.flatMap(([stat, name]) => (effort[stat] ? `${effort[stat]} ${name}` : [])).join(", "),
  });
}

export function statsSection(species: Species): DexSection {
  const items = STAT_NAMES.map(([stat, label]) => ({ label, value: species.base_stats[stat] }));
  const max = Math.max(HIGH_STAT, ...items.map(({ value }) => value));
  return { kind: "bars", title: `Base stats, ${statTotal(species)} in all`, max, items };
}

/** The types whose multiplier is not 1, the highest first. */
export function chartSection<Element extends Entry>(
  title: string,
  types: readonly Element[],
  multiplierOf: (type: Element) => number,
): DexSection {
  const multipliers = [...new Set(types.map(multiplierOf))].filter((each) => each !== 1);
  const items = multipliers
    .sort((a, b) => b - a)
    .map((multiplier) => ({
      label: `${Number(multiplier.toPrecision(3))}×`,
      badges: types.filter((type) => multiplierOf(type) === multiplier).map(typeBadge),
    }));
  return { kind: "badges", title, items };
}

export function matchupsSection(species: Species, types: readonly ElementType[]): DexSection {
  return chartSection("Damage taken", types, ({ against }) => multiplierAgainst(against, species.types));
}

/** On a creature that has all of `types`. */
export function multiplierAgainst(chart: ElementType["against"], types: readonly string[]): number {
  return types.reduce((product, type) => product * multiplierIn(chart, type), 1);
}

/** A type may have any id, even `constructor`, which every object seems to hold. */
export function multiplierIn(chart: ElementType["against"], type: string): number {
  return Object.hasOwn(chart, type) ? (chart[type] ?? 1) : 1;
}

/** In the order in which it learns them. */
export function lessonsOf({ moves, learnset }: Species): { readonly level: number; readonly move: string }[] {
  const later = Object.entries(learnset).flatMap(([level, learned]) =>
    learned.map((move) => ({ level: Number(level), move })),
  );
  return [...moves.map((move) => ({ level: 1, move })), ...later];
}

export function learnsetSection(species: Species, listingOf: (move: string) => DexListing): DexSection {
  const items = lessonsOf(species).map(
    ({ level, move }): DexLink => ({ ...listingOf(move), label: `Level ${level}` }),
  );
  return { kind: "links", title: "Learnset", items };
}

export function learnersOf<Learner extends Species>(move: string, species: readonly Learner[]): Learner[] {
  return species.filter((each) => lessonsOf(each).some((lesson) => lesson.move === move));
}
