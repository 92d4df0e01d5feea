/** A game's switches and variables as flags, under the names that its author gave them. */
import { toId } from "@turnlog/core";
import { cut } from "../../read/notes.ts";
import type { SystemData } from "../maps/rxdata.ts";
import { type Block, CODE, numberAt, rubyOf } from "./blocks.ts";

const LONGEST_NAME = 48;
/** The editor has no more, though a command can name a range of any size. */
const MOST_SWITCHES = 5000;

export class Switches {
  readonly #system: SystemData;
  readonly #names = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #unknown: ReadonlySet<number>;
  readonly #own = new Set<string>();

  /** `blocks` are all that the game can run. */
  constructor(system: SystemData, blocks: readonly Block[]) {
    this.#system = system;
    this.#unknown = new Set(blocks.flatMap(unknownVariablesIn));
  }

  /** The Ruby that a switch stands for, if its name starts with `s:`. */
  scriptOf(id: number): string | undefined {
    return /^s:(.*)/s.exec(this.#system.switches[id] ?? "")?.[1];
  }

  switch(id: number): string {
    return this.#named(`switch ${id}`, this.#system.switches[id]);
  }

  variable(id: number): string {
    return this.#named(`variable ${id}`, this.#system.variables[id]);
  }

  /** Whether all that is ever put in the variable is a plain number. */
  isFollowed(id: number): boolean {
    return !this.#unknown.has(id);
  }

  /** A flag of one event: a self switch, or a mark that something has been done. */
  ofEvent(map: { readonly id: number; readonly name: string }, event: number, letter: string): string {
    return this.#named(
      `${map.id} ${event} ${letter}`,
      `${cut(map.name, 24)} ${event} ${cut(letter, 16)}`,
      false,
    );
  }

  /** For what Essentials keeps outside its switches, such as a badge. */
  builtIn(name: string): string {
    return this.#named(name, name, false);
  }

  /** Whether the author named it, and so would miss it even if nothing tests it. */
  isAuthors(flag: string): boolean {
    return this.#own.has(flag);
  }

  #named(key: string, written = "", isAuthors = true): string {
    const known = this.#names.get(key);
    if (known !== undefined) return known;
    const stem = cut(written.replace(/[{}\\]/g, ""), LONGEST_NAME).trim();
    let name = stem || key;
    for (let count = 2; this.#taken.has(toId(name)); count++) name = `${stem || key} (${count})`;
    this.#names.set(key, name);
    this.#taken.add(toId(name));
    if (stem && isAuthors) this.#own.add(name);
    return name;
  }
}

export function rangeIn(block: Block): number[] {
  const [first, last] = [numberAt(block, 0), numberAt(block, 1)];
  return Array.from(
    { length: Math.max(0, Math.min(last - first + 1, MOST_SWITCHES)) },
    (_, index) => first + index,
  );
}

/** Whether a command sets its variables to a number, or adds or subtracts one. */
export function isPlainSum(block: Block): boolean {
  return numberAt(block, 2) <= 2 && numberAt(block, 3) === 0;
}

/** Essentials puts its results in the first few, and an author's scripts put anything anywhere. */
function unknownVariablesIn(block: Block): number[] {
  if (block.code === CODE.variable) return isPlainSum(block) ? [] : rangeIn(block);
  const writes = rubyOf(block)?.matchAll(
    /pbSet\(\s{0,9}(\d{1,4})\s{0,9},(?!\s{0,9}\d{1,4}\s{0,9}\))|\$game_variables\[(\d{1,4})\] ?[-+*]?=(?!=| ?\d{1,4}$)/gm,
  );
  return writes ? [1, 2, 3, 4, 5, ...Array.from(writes, ([, one, other]) => Number(one ?? other))] : [];
}
