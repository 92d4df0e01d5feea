/** Teams for the comparison, made from the pack's own entries. */

import { type Build, NATURES, type Team } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { type Chosen, diceFor, isObject, type Random, type Side } from "@turnlog/core";
import { eachStat } from "@turnlog/formulas";
import { dex } from "./dex.ts";

export const TABLES = ["moves", "abilities", "items"] as const;
export type Table = (typeof TABLES)[number];

export interface Subject {
  readonly table: Table | "conditions";
  readonly id: string;
}

export interface Scenario {
  readonly seed: string;
  readonly teams: Readonly<Record<Side, Team>>;
  /** Moves to use more often than the others. */
  readonly favourites: readonly string[];
  readonly steps: number;
  /** The choices and dice of each step after the first, in place of those that the seed gives. */
  readonly script?: readonly { readonly chosen: Chosen; readonly fraction: number }[];
}

/** A condition is compared through the entries that start it. */
export function isInShowdown({ table, id }: Subject): boolean {
  return table === "conditions" || dex[table].get(id).exists;
}

/** Every word in an entry: its types, flags, conditions and so on. */
function wordsIn(value: unknown, key = ""): string[] {
  if (typeof value === "string") return /^(description|name|say|kind|.*_text)$/.test(key) ? [] : [value];
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, key));
  return isObject(value)
    ? Object.entries(value).flatMap(([name, inner]) => [name, ...wordsIn(inner, name)])
    : [];
}

/** Words that matter only when they meet another. */
const PARTNERS: Readonly<Record<string, string>> = {
  breakable: "abilities",
  abilities: "breakable",
  barrier: "barriers",
  decoys: "substitute",
  decoy: "substitute",
  "not-passed": "passing",
  never_misses: "evasion",
  hiding: "charge",
  stopped: "flinch",
  dragged: "random",
  interrupts: "hits",
  hits_stat: "special",
};

type Pools = Readonly<Record<Table, readonly string[]>>;

export class Scenarios {
  readonly pools: Pools;
  readonly #content: Content;
  /** For each word, the entries that are called so or use it. */
  readonly #users = new Map<string, Subject[]>();
  readonly #words = new Map<string, readonly string[]>();

  constructor(content: Content) {
    this.#content = content;
    const pool = (table: Table): string[] =>
      content[table].map(({ id }) => id).filter((id) => isInShowdown({ table, id }));
    this.pools = { moves: pool("moves"), abilities: pool("abilities"), items: pool("items") };
    for (const condition of content.conditions)
      this.#words.set(`conditions ${condition.id}`, wordsIn(condition));
    for (const table of TABLES) {
      for (const entry of content[table].filter(({ id }) => this.pools[table].includes(id))) {
        const own = wordsIn(entry);
        this.#words.set(`${table} ${entry.id}`, [
          ...own,
          ...own.flatMap((word) => this.#words.get(`conditions ${word}`) ?? []),
        ]);
        for (const word of new Set(own))
          this.#users.set(word, [...(this.#users.get(word) ?? []), { table, id: entry.id }]);
      }
    }
  }

  /** Teams of this size, or else of any, with anything on anybody. */
  mixed(seed: string, size?: number): Scenario {
    const random = diceFor(seed).bot(0);
    const draw = (table: Table): string => random.pick(this.pools[table]);
    const team = (): Team =>
      Array.from({ length: size ?? random.int(1, 6) }, () => this.#build(random, draw));
    return { seed, teams: { player: team(), opponent: team() }, favourites: [], steps: 30 };
  }

  /**
   * The player's creatures have the entry, or what starts it. A few of its words, and of `focus`, are the scenario's theme, and
   * all creatures have much that shares one of them, so that the entry has cause to act.
   */
  about(subject: Subject, seed: string, focus: unknown = {}): Scenario {
    const random = diceFor(seed).bot(0);
    const usersOf = (word: string): Subject[] => this.#users.get(word) ?? [];
    const themeFrom = (words: readonly string[]): Subject[][] => {
      const usable = [...new Set(words)]
        .map((word) => PARTNERS[word] ?? word)
        .filter((word) => usersOf(word).length > 0);
      return usable.length > 0 ? [usersOf(random.pick(usable)), usersOf(random.pick(usable))] : [];
    };
    const theme = [
      ...themeFrom(this.#words.get(`${subject.table} ${subject.id}`) ?? []),
      ...themeFrom(wordsIn(focus)),
    ];
    const draw = (table: Table): string => {
      const fitting = theme
        .map((users) => users.filter((each) => each.table === table))
        .filter((users) => users.length > 0);
      const group = fitting.length > 0 && random.chance(2, 3) ? random.pick(fitting) : [];
      return group.length > 0 ? random.pick(group).id : random.pick(this.pools[table]);
    };
    const starters = subject.table === "conditions" ? usersOf(subject.id) : [];
    const { table, id } = starters.length > 0 ? random.pick(starters) : subject;
    const withSubject = (build: Build): Build => {
      // Nobody knows the fallback move: it is what an Assault Vest leaves a creature with only a status move.
      if (id === this.#content.fallback_move) return { ...build, moves: ["splash"], item: "assault-vest" };
      if (table === "moves") return { ...build, moves: [...new Set([id, ...build.moves])].slice(0, 4) };
      return table === "abilities"
        ? { ...build, ability: id }
        : table === "items"
          ? { ...build, item: id }
          : build;
    };
    const team = (): Build[] => Array.from({ length: 3 }, () => this.#build(random, draw));
    const opponent = random.chance(1, 4) ? team().map(withSubject) : team();
    return {
      seed,
      teams: { player: team().map(withSubject), opponent },
      favourites: table === "moves" ? [id] : [],
      steps: 14,
    };
  }

  #build(random: Random, draw: (table: Table) => string): Build {
    const { id, genders } = random.pick(this.#content.species);
    const { fallback_move } = this.#content;
    const moves = [...new Set([draw("moves"), draw("moves"), draw("moves"), draw("moves")])];
    return {
      name: id,
      species: id,
      level: random.int(70, 100),
      gender:
        genders === "both" ? random.pick(["male", "female"] as const) : genders === "none" ? null : genders,
      nature: random.pick(NATURES),
      ivs: eachStat(() => random.int(0, 31)),
      evs: eachStat((stat) => (stat === "hp" ? 252 : random.int(0, 252))),
      friendship: random.int(0, 255),
      ability: draw("abilities"),
      item: random.chance(3, 4) ? draw("items") : null,
      moves: moves.length > 1 ? moves.filter((move) => move !== fallback_move) : moves,
    };
  }
}
