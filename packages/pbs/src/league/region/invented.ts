/** Wild creatures and trainers for what a game lacks, chosen from its species by their strength. */
import { MAX_LEVEL } from "@turnlog/formulas";
import { narrow, totalOf } from "../../pokemon/cast.ts";
import type { Ids } from "../../pokemon/ids.ts";
import { movesAt } from "../../pokemon/lessons.ts";
import type { Area } from "../dex/encounters.ts";
import { isStatusMove } from "../dex/models.ts";
import type { Species } from "../dex/species.ts";
import type { Rank, RankedTrainer } from "../trainers/trainers.ts";

const KINDS_ON_A_ROUTE = 6;
/** Legendary species have a catch rate of 3 or 5. */
const LEAST_CATCH_RATE = 10;
const PEOPLE: readonly (readonly [name: string, title: string, rank: Rank, size: number])[] = [
  ["Pip", "Walker", "trainer", 1],
  ["Morgan", "Leader", "leader", 2],
  ["Sol", "Walker", "trainer", 2],
  ["Imre", "Leader", "leader", 3],
  ["Dara", "Walker", "trainer", 3],
  ["Quill", "Leader", "leader", 3],
  ["Noor", "Champion", "champion", 4],
];

export function canAttackAt(level: number, species: Species): boolean {
  return movesAt(level, species).some(({ data }) => !isStatusMove(data));
}

export class Inventor {
  readonly #species: readonly Species[];
  readonly #used: Set<Species>;

  constructor(species: readonly Species[], starters: readonly Species[]) {
    this.#species = species;
    this.#used = new Set(starters);
  }

  area(name: string, level: number): Area {
    const wild = this.#choose(level, KINDS_ON_A_ROUTE).map(({ id }) => ({
      species: id,
      least: Math.max(1, level - 1),
      most: Math.min(MAX_LEVEL, level + 1),
      weight: 10,
    }));
    return { name, map: -1, wild };
  }

  /** Three gyms and a champion, at even steps between two levels. */
  trainers(first: number, last: number, ids: Ids): RankedTrainer[] {
    return PEOPLE.map(([name, title, rank, size], index) => {
      const level = Math.round(first + ((last - first) * index) / (PEOPLE.length - 1));
      const chosen = this.#choose(level, size, rank === "leader");
      const team = chosen.map(({ id }, slot) => ({
        species: id,
        level: Math.max(1, level - (chosen.length - 1 - slot)),
      }));
      return {
        id: ids.take(name.toLowerCase()),
        name,
        title,
        team,
        rank,
        person: name,
        version: 0,
        typeId: "",
        typeNumber: -1,
      };
    });
  }

  #choose(level: number, count: number, ofOneType = false): Species[] {
    // Sums of base stats: a common creature has about 250 at the start of a game, and 480 at level 50.
    const fitting = Math.min(230 + 5 * level, 520);
    const distance = (species: Species): number => Math.abs(totalOf(species) - fitting);
    const fit = narrow(this.#species, [
      (each) => distance(each) <= fitting / 3,
      (each) => canAttackAt(level, each),
      (each) => each.catchRate >= LEAST_CATCH_RATE,
      (each) => each.arrivals.every((arrival) => arrival <= level),
    ]).toSorted((a, b) => distance(a) - distance(b));
    const chosen: Species[] = [];
    while (chosen.length < Math.min(count, fit.length)) {
      const best = narrow(fit, [
        (each) => !chosen.includes(each),
        (each) => !this.#used.has(each),
        (each) => chosen.every(({ types: [type = ""] }) => each.types.includes(type) === ofOneType),
      ]).slice(0, 1);
      chosen.push(...best);
      for (const each of best) this.#used.add(each);
    }
    return chosen;
  }
}
