/** The whole comparison of a content with Showdown. */

import { formatOf, randomTeamIn, rulebookOf, type Team } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { diceFor, findEntry } from "@turnlog/core";
import { compare, type Difference, describeDifference } from "./compare.ts";
import { dexOf, numberDifferences, withShowdownSpecies } from "./dex.ts";
import { partsOf, scenarioFor, witnessesOf } from "./parts.ts";
import { isInShowdown, type Scenario, Scenarios, type Subject, TABLES } from "./scenarios.ts";

export interface Effort {
  readonly seed: string;
  /** The scenarios to compare for each part, and how many to try in looking for them. */
  readonly witnesses: number;
  readonly tries: number;
  /** Further battles for each entry, which are taken as they come. */
  readonly unpicked?: number;
  /** Battles between teams with anything on anybody. */
  readonly mixed: number;
  /** Every entry is compared with two a side too, and not only those that need an ally. */
  readonly doubles?: boolean;
  /** An entry is left once one of its battles differs. */
  readonly stopsEarly?: boolean;
}

export const FULL_EFFORT: Effort = {
  seed: "1",
  witnesses: 3,
  tries: 1000,
  unpicked: 3,
  mixed: 3000,
  doubles: true,
};

const DEALT_STEPS = 40;
const TRIES_PER_IDLE_BATTLE = 20;

export interface Tally {
  scenarios: number;
  steps: number;
  readonly differences: Difference[];
  /** Whatever fails the check, in words. */
  readonly failures: string[];
}

export interface EntryResult extends Tally {
  readonly subject: Subject;
  /** Showdown does not have it. */
  readonly skipped: boolean;
  readonly parts: number;
  /** The parts that mattered in no scenario that was tried. */
  readonly idleParts: string[];
}

const FLEEING_TRAITS: readonly string[] = ["escapes", "slips-traps"];

/** Showdown has no medicine, balls or machines, and no wild creatures to flee from. */
function isOnlyForCampaigns(entry: Content[Subject["table"]][number], content: Content): boolean {
  const actsInShowdown = Object.values(dexOf(content).items.get(entry.id)).some(
    (value) => typeof value === "function",
  );
  if (actsInShowdown || entry.hooks !== undefined) return false;
  const traits = "traits" in entry ? entry.traits : undefined;
  if (traits === undefined) return "use" in entry;
  return "price" in entry && traits.every((trait) => FLEEING_TRAITS.includes(trait));
}

/** For a check of only some entries. */
export function isDrawn({ id }: Subject, seed: string, oneIn: number): boolean {
  return diceFor(`${seed} ${id}`).bot(0).chance(1, oneIn);
}

function newTally(): Tally {
  return { scenarios: 0, steps: 0, differences: [], failures: [] };
}

export class Check {
  readonly subjects: readonly Subject[];
  readonly #content: Content;
  readonly #scenarios: Scenarios;
  readonly #effort: Effort;

  constructor(content: Content, effort: Effort) {
    this.#content = withShowdownSpecies(content);
    this.#scenarios = new Scenarios(this.#content, effort.doubles);
    this.#effort = effort;
    this.subjects = [...TABLES, "conditions" as const].flatMap((table) =>
      content[table]
        .filter((entry) => !isOnlyForCampaigns(entry, content) && !("effect_missing" in entry))
        .map(({ id }) => ({ table, id })),
    );
  }

  entry(subject: Subject): EntryResult {
    const { seed, witnesses, tries, unpicked = 0, stopsEarly } = this.#effort;
    const skipped = !isInShowdown(subject, this.#content);
    const parts = skipped ? [] : partsOf(subject, this.#content);
    const result: EntryResult = { ...newTally(), subject, skipped, parts: parts.length, idleParts: [] };
    if (skipped) return result;
    const name = `${subject.table}.${subject.id}`;
    const move = subject.table === "moves" ? findEntry(this.#content.moves, subject.id) : undefined;
    result.failures.push(
      ...(move ? numberDifferences(move, dexOf(this.#content)) : []).map((fact) => `${name}.${fact}`),
    );
    const isSettled = (): boolean => stopsEarly === true && result.differences.length > 0;
    for (const part of parts) {
      if (isSettled()) return result;
      let found = 0;
      for (const scenario of witnessesOf(part, this.#scenarios, rulebookOf(this.#content), seed, tries)) {
        this.#compare(scenario, result);
        if (++found === witnesses || isSettled()) break;
      }
      if (found > 0) continue;
      result.idleParts.push(part.name);
      // It may be idle because it is broken, and then Showdown acts where League does not.
      for (let attempt = 0; attempt < Math.floor(tries / TRIES_PER_IDLE_BATTLE) && !isSettled(); attempt++)
        this.#compare(scenarioFor(part, this.#scenarios, seed, attempt), result);
    }
    // An effect that the entry lacks is no part of it, so only battles that were not picked can show it.
    const wanted = Math.max(witnesses, result.scenarios + unpicked);
    for (let number = 0; result.scenarios < wanted && !isSettled(); number++) {
      this.#compare(this.#scenarios.about(subject, `${seed} ${name} ${number}`), result);
    }
    return result;
  }

  mixed(actives: 1 | 2 = 1): Tally {
    const { seed, mixed } = this.#effort;
    const tally = newTally();
    for (let number = 0; number < mixed; number++)
      this.#compare(this.#scenarios.mixed(`${seed} mixed ${number}`, actives), tally);
    return tally;
  }

  /** Battles of a format between its random teams, or else between any two of `teams`. */
  dealt(formatId: string, teams?: readonly Team[]): Tally {
    const { seed, mixed } = this.#effort;
    const [format, rules] = [formatOf(this.#content, formatId), rulebookOf(this.#content)];
    const { id, actives = 1, gimmicks = [] } = format;
    const tally = newTally();
    for (let number = 0; number < mixed; number++) {
      const name = `${seed} ${id} ${number}`;
      const random = diceFor(name).bot(1);
      const team = (): Team => (teams ? random.pick(teams) : randomTeamIn(format, rules, random));
      const sides = { player: team(), opponent: team() };
      this.#compare(
        { seed: name, teams: sides, format: { id, actives, gimmicks }, favourites: [], steps: DEALT_STEPS },
        tally,
      );
    }
    return tally;
  }

  #compare(scenario: Scenario, tally: Tally): void {
    const { steps, difference } = compare(scenario, rulebookOf(this.#content));
    tally.scenarios++;
    tally.steps += steps;
    if (!difference) return;
    tally.differences.push(difference);
    tally.failures.push(describeDifference(difference));
  }
}
