/** Teams for the comparison, made from the pack's own entries. */

import { type Build, type Format, NATURES, type Team } from "@turnlog/battle";
import { isBattleOnly, type Species } from "@turnlog/battle-content";
import type { Content } from "@turnlog/campaign";
import { diceFor, isObject, type Random, type Side } from "@turnlog/core";
import { eachStat } from "@turnlog/formulas";
import { dexOf, generationOf } from "./dex.ts";

export const TABLES = ["moves", "abilities", "items"] as const;
export type Table = (typeof TABLES)[number];

export interface Subject {
  readonly table: Table | "conditions";
  readonly id: string;
}

/** Each side's choices, by position. */
export type Orders = Readonly<Record<Side, readonly (string | undefined)[]>>;

export interface Scenario {
  readonly seed: string;
  readonly teams: Readonly<Record<Side, Team>>;
  /** By default, a plain single battle. */
  readonly format?: Format | undefined;
  /** Moves to use more often than the others. */
  readonly favourites: readonly string[];
  readonly steps: number;
  /** The choices and dice of each step after the first, in place of those that the seed gives. */
  readonly script?: readonly { readonly chosen: Orders; readonly fraction: number }[];
}

/** A condition is compared through the entries that start it. */
export function isInShowdown({ table, id }: Subject, content: Content): boolean {
  return table === "conditions" || dexOf(content)[table].get(id).exists;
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
  "fresh-rises": "stages",
};

/** An entry with one of these words is mostly for two a side. */
const ALLIED = ["ally", "targeting", "hurry", "swap_positions"];

type Pools = Readonly<Record<Table, readonly string[]>>;

export class Scenarios {
  readonly pools: Pools;
  readonly #content: Content;
  /** For each word, the entries that are called so or use it. */
  readonly #users = new Map<string, Subject[]>();
  readonly #species: readonly Species[];
  /** For each flag or item, the species that have it, or whose forms do. */
  readonly #kinds = new Map<string, Species[]>();
  /** For each species, its Mega Stones. */
  readonly #stones = new Map<string, string[]>();
  /** In League such a form comes with its item, where Showdown may work it out from the item and the ability. */
  readonly #setInTheirWays = new Set<string>();
  readonly #words = new Map<string, readonly string[]>();

  readonly #mixesDoubles: boolean;

  /** With `mixesDoubles`, half the battles about any entry have two a side. */
  constructor(content: Content, mixesDoubles = false) {
    this.#mixesDoubles = mixesDoubles;
    this.#content = content;
    const pool = (table: Table): string[] =>
      content[table].flatMap(({ id, effect_missing }) =>
        !effect_missing && isInShowdown({ table, id }, content) ? id : [],
      );
    this.#species = content.species.filter(
      (each) => !isBattleOnly(each) && !dexOf(content).species.get(each.id).maxHP,
    );
    for (const form of content.species) {
      const base = isBattleOnly(form) ? this.#species.find(({ id }) => id === form.form_of) : form;
      const words = [
        ...(form.flags ?? []),
        ...(form.needs_item ?? []),
        ...(form.mega?.item ? [form.mega.item] : []),
      ];
      for (const word of base ? words : [])
        this.#kinds.set(word, [...(this.#kinds.get(word) ?? []), base ?? form]);
      const { id, form_of = id, mega, needs_item } = form;
      if (mega?.item) this.#stones.set(form_of, [...(this.#stones.get(form_of) ?? []), mega.item]);
      if (needs_item && !isBattleOnly(form)) this.#setInTheirWays.add(id).add(form_of);
    }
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
  mixed(seed: string, actives: 1 | 2, size?: number): Scenario {
    const random = diceFor(seed).bot(0);
    const draw = (table: Table): string => random.pick(this.pools[table]);
    const team = (): Team =>
      Array.from({ length: size ?? random.int(actives, 6) }, () => this.#build(random, draw, this.#species));
    return {
      seed,
      teams: { player: team(), opponent: team() },
      format: this.#format(actives),
      favourites: [],
      steps: 30,
    };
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
    const themeIn = (table: Table): Subject[][] =>
      theme.map((users) => users.filter((each) => each.table === table)).filter((users) => users.length > 0);
    const themes = { moves: themeIn("moves"), abilities: themeIn("abilities"), items: themeIn("items") };
    const draw = (table: Table): string => {
      const fitting = themes[table];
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
    const words = [id, ...(this.#words.get(`${table} ${id}`) ?? [])];
    const isDoubles =
      words.some((word) => ALLIED.includes(word)) || (this.#mixesDoubles && random.chance(1, 2));
    const actives = isDoubles ? 2 : 1;
    const kinds = [...new Set(words)].flatMap((word) => this.#kinds.get(word) ?? []);
    const member = (): Build =>
      this.#build(random, draw, kinds.length > 0 && random.chance(2, 3) ? kinds : this.#species);
    const team = (): Build[] => Array.from({ length: 2 + actives }, member);
    const given = (): Build[] =>
      team().map((build) =>
        table !== "moves" && this.#setInTheirWays.has(build.species) ? build : withSubject(build),
      );
    const opponent = random.chance(1, 4) ? given() : team();
    return {
      seed,
      teams: { player: given(), opponent },
      format: this.#format(actives),
      favourites: table === "moves" ? [id] : [],
      steps: 14,
    };
  }

  #format(actives: 1 | 2): Format | undefined {
    if (generationOf(this.#content) === 9)
      return { id: "compared", actives, gimmicks: ["terastallize", "mega"] };
    return actives === 1 ? undefined : { id: "compared", actives };
  }

  #build(random: Random, draw: (table: Table) => string, among: readonly Species[]): Build {
    const { id, genders, abilities, needs_item, tera_type } = random.pick(among);
    const stones = this.#stones.get(id) ?? [];
    const { fallback_move } = this.#content;
    const moves = [...new Set([draw("moves"), draw("moves"), draw("moves"), draw("moves")])];
    const build: Build = {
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
      item:
        stones.length > 0 && random.chance(1, 2)
          ? random.pick(stones)
          : random.chance(3, 4)
            ? draw("items")
            : null,
      moves: moves.length > 1 ? moves.filter((move) => move !== fallback_move) : moves,
      teraType: tera_type ?? random.pick(this.#content.types).id,
    };
    if (!this.#setInTheirWays.has(id)) return build;
    return { ...build, ability: abilities[0] ?? null, item: needs_item?.[0] ?? null };
  }
}
