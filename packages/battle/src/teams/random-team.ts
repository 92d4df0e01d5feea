/** Sensible teams from any pack. A match's log verifies only if `team` deals it the same teams again, roll for roll. */

import { formsOf, type Item, type Range, rootOf, type Species, teamSpeciesOf } from "@turnlog/battle-content";
import { type Random, TurnlogError } from "@turnlog/core";
import { MAX_INDIVIDUAL_VALUE, MOVE_SLOTS, NO_EFFORT, perStat } from "@turnlog/formulas";
import { meanHits } from "../engine/hit.ts";
import type { MoveRule, Rulebook } from "../engine/rules.ts";
import { type Build, MAX_FRIENDSHIP, TEAM_SIZE } from "../state/events.ts";
import { MOST_EFFORT } from "./effort.ts";
import { genderOf } from "./fresh-build.ts";
import { movesOpenTo } from "./learnable.ts";
import type { Team } from "./member.ts";

export const USUAL_LEVEL = 100;
const FULL_EFFORT = MOST_EFFORT.each;
export const NO_SPECIES =
  'These packs have no species, so nobody can battle. Add some under "species", or extend a pack that has them, such as lantern-league.';
/** What an attack whose power varies is taken to have. */
const USUAL_POWER = 60;
const TRIES_FOR_VARIETY = 4;

/** Draws creatures for teams at one level. It keeps what it works out about each species. */
export class Recruiter {
  /** Those that would not have evolved by this level. */
  readonly species: readonly Species[];
  /** How many species those are, apart from their forms. */
  readonly #kinds: number;
  readonly #rules: Rulebook;
  readonly #level: number;
  readonly #hitsIn: typeof meanHits;
  readonly #items: readonly Item[];
  readonly #moves = new Map<Species, readonly MoveRule[]>();

  constructor(rules: Rulebook, level: number, hitsIn = meanHits) {
    const { items } = rules.content;
    const species = teamSpeciesOf(rules.content);
    const grown = species.filter(({ evolves = [] }) => !evolves.some((way) => (way.level ?? 0) <= level));
    this.species = grown.length >= TEAM_SIZE ? grown : species;
    this.#kinds = new Set(this.species.map((each) => rootOf(each, rules.content))).size;
    this.#rules = rules;
    this.#level = level;
    this.#hitsIn = hitsIn;
    this.#items = items.filter(({ suits }) => suits !== undefined);
  }

  /** No species twice, and few that share a type. */
  team(random: Random): Team {
    if (this.species.length === 0) throw new TurnlogError(NO_SPECIES);
    const chosen: Species[] = [];
    while (chosen.length < Math.min(TEAM_SIZE, this.#kinds)) chosen.push(this.teammateFor(chosen, random));
    return chosen.map((species) => this.build(species, random));
  }

  teammateFor(team: readonly Species[], random: Random): Species {
    const { content } = this.#rules;
    const taken = team.map((mate) => rootOf(mate, content));
    const others = this.species.filter((each) => !taken.includes(rootOf(each, content)));
    const candidates = others.length > 0 ? others : this.species;
    const repeatsType = ({ types }: Species): boolean =>
      team.some((mate) => mate.types.some((type) => types.includes(type)));
    let species = random.pick(candidates);
    for (let tries = 1; tries < TRIES_FOR_VARIETY && repeatsType(species); tries++)
      species = random.pick(candidates);
    return species;
  }

  /** `known` are moves that it must have. */
  build(species: Species, random: Random, known: readonly string[] = []): Build {
    const { attack, special_attack } = species.base_stats;
    const { nature, evs } = trainingFor(species, attack > special_attack);
    const moves = this.#moveset(species, random, known.map(this.#rules.move));
    return {
      name: species.name,
      species: species.id,
      level: this.#level,
      gender: genderOf(species, random),
      nature,
      ivs: perStat(MAX_INDIVIDUAL_VALUE),
      evs,
      friendship: MAX_FRIENDSHIP,
      ability: species.abilities.length > 0 ? random.pick(species.abilities) : null,
      item: this.#formItem(species, random) ?? this.#itemFor(moves, random),
      moves: moves.map(({ id }) => id),
    };
  }

  /** Strong attacks of different types, and up to two status moves. */
  #moveset(species: Species, random: Random, known: readonly MoveRule[]): MoveRule[] {
    const open = this.movesOf(species).filter((move) => !known.includes(move));
    const attacks = open
      .filter(({ category }) => category !== "status")
      .map((move) => ({ move, worth: worthOf(move, species, this.#hitsIn) * random.int(70, 100) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ move }) => move);
    const tactics = open.filter(({ category, effects }) => category === "status" && effects.length > 0);
    const moves = [...known];
    const add = (move: MoveRule | undefined): void => {
      if (move && moves.length < MOVE_SLOTS && !moves.includes(move)) moves.push(move);
    };
    const addAttack = (): void =>
      add(
        attacks.find(({ type }) => !moves.some((move) => move.category !== "status" && move.type === type)),
      );
    addAttack();
    addAttack();
    for (let wanted = random.int(1, 2); wanted > 0 && tactics.length > 0; wanted--) add(random.pick(tactics));
    addAttack();
    addAttack();
    for (const move of [...attacks, ...tactics]) add(move);
    return moves.length > 0 ? moves : [this.#rules.fallback];
  }

  movesOf(species: Species): readonly MoveRule[] {
    const moves =
      this.#moves.get(species) ??
      movesOpenTo(species, this.#rules.content, this.#level).map(this.#rules.move);
    this.#moves.set(species, moves);
    return moves;
  }

  /** What its form needs, or else half of the time what lets it Mega Evolve. */
  #formItem(species: Species, random: Random): string | undefined {
    if (species.needs_item?.length) return random.pick(species.needs_item);
    const stones = formsOf(species, this.#rules.content).flatMap(({ mega }) => mega?.item ?? []);
    return stones.length > 0 && random.chance(1, 2) ? random.pick(stones) : undefined;
  }

  #itemFor(moves: readonly MoveRule[], random: Random): string | null {
    const hasOnly = (categories: readonly string[]): boolean =>
      moves.every(({ category }) => categories.includes(category));
    const fitting = this.#items.filter(({ suits = [] }) => hasOnly(suits));
    return fitting.length > 0 ? random.pick(fitting).id : null;
  }
}

export function trainingFor(
  { base_stats: stats }: Species,
  isPhysical: boolean,
): Pick<Build, "nature" | "evs"> {
  const isFast = 3 * stats.speed >= 0.9 * (stats.hp + stats.defense + stats.special_defense);
  const offense = isPhysical ? { attack: FULL_EFFORT } : { special_attack: FULL_EFFORT };
  return {
    nature: isPhysical ? (isFast ? "jolly" : "adamant") : isFast ? "timid" : "modest",
    evs: { ...NO_EFFORT, ...offense, ...(isFast ? { speed: FULL_EFFORT } : { hp: FULL_EFFORT }) },
  };
}

const recruiters = new WeakMap<Rulebook, Map<number, Recruiter>>();

export function recruiterFor(rules: Rulebook, level: number): Recruiter {
  const byLevel = recruiters.get(rules) ?? new Map<number, Recruiter>();
  const recruiter = byLevel.get(level) ?? new Recruiter(rules, level);
  recruiters.set(rules, byLevel.set(level, recruiter));
  return recruiter;
}

/** Rules 1 counted two to five hits as 3.5, where the dice give 3.1. Its matches verify only if they are dealt alike. */
export function teamByRules1(rules: Rulebook, level: number, random: Random): Team {
  return new Recruiter(rules, level, ({ least, most }) => (least + most) / 2).team(random);
}

/** How good an attack is for a species, against no foe in particular. */
export function worthOf(
  { data, hits, power, accuracy, category, type, charge, delay, hasHooks }: MoveRule,
  species: Species,
  hitsIn: (range: Range) => number = meanHits,
): number {
  const stat = species.base_stats[category === "physical" ? "attack" : "special_attack"];
  const sameType = species.types.includes(type.id) ? 1.5 : 1;
  // Slow moves, and those with strings attached, are seldom worth their figures.
  const hasCost = data.effects?.some(({ user, chance }) => chance === undefined && user?.start !== undefined);
  const ease = (charge ?? delay) !== undefined || hasCost ? 0.55 : hasHooks ? 0.8 : 1;
  return (power || USUAL_POWER) * (hits ? hitsIn(hits) : 1) * accuracy * stat * sameType * ease;
}
