/** The whole comparison of a content with Showdown. */
import { type Content, rulebookOf } from "@turnlog/game-league";
import { compare, type Difference } from "./compare.ts";
import { withShowdownSpecies } from "./dex.ts";
import { partsOf, witnessesOf } from "./parts.ts";
import { reasonToSkip, type Scenario, Scenarios, type Subject, TABLES } from "./scenarios.ts";

export interface Effort {
  readonly seed: string;
  /** The scenarios to compare for each part, and how many to try in looking for them. */
  readonly witnesses: number;
  readonly tries: number;
  /** Battles between teams with anything on anybody. */
  readonly mixed: number;
}

export interface Tally {
  scenarios: number;
  steps: number;
  readonly differences: Difference[];
}

export interface EntryResult extends Tally {
  readonly subject: Subject;
  /** Why it was not compared. */
  readonly skipped: string | undefined;
  readonly parts: number;
  /** The parts that mattered in no scenario that was tried. */
  readonly idleParts: string[];
}

/** Showdown has no medicine, balls or machines. */
function isOnlyForTheBag(entry: Content[Subject["table"]][number]): boolean {
  return "use" in entry && entry.hooks === undefined && entry.traits === undefined;
}

export class Check {
  readonly subjects: readonly Subject[];
  readonly #content: Content;
  readonly #scenarios: Scenarios;
  readonly #effort: Effort;

  constructor(content: Content, effort: Effort) {
    this.#content = withShowdownSpecies(content);
    this.#scenarios = new Scenarios(this.#content);
    this.#effort = effort;
    this.subjects = [...TABLES, "conditions" as const].flatMap((table) =>
      content[table].filter((entry) => !isOnlyForTheBag(entry)).map(({ id }) => ({ table, id })),
    );
  }

  entry(subject: Subject): EntryResult {
    const { seed, witnesses, tries } = this.#effort;
    const skipped = reasonToSkip(subject, this.#content);
    const parts = skipped ? [] : partsOf(subject, this.#content);
    const result: EntryResult = {
      subject,
      skipped,
      parts: parts.length,
      idleParts: [],
      scenarios: 0,
      steps: 0,
      differences: [],
    };
    for (const part of parts) {
      let found = 0;
      for (const scenario of witnessesOf(part, this.#scenarios, rulebookOf(this.#content), seed, tries)) {
        this.#compare(scenario, result);
        if (++found === witnesses) break;
      }
      if (found === 0) result.idleParts.push(part.name);
    }
    // What has no part, or no part that matters, must also do nothing in Showdown.
    for (let more = skipped ? 0 : witnesses - result.scenarios; more > 0; more--) {
      this.#compare(this.#scenarios.about(subject, `${seed} ${subject.table}.${subject.id} ${more}`), result);
    }
    return result;
  }

  mixed(): Tally {
    const tally: Tally = { scenarios: 0, steps: 0, differences: [] };
    for (let number = 0; number < this.#effort.mixed; number++) {
      this.#compare(this.#scenarios.mixed(`${this.#effort.seed} mixed ${number}`), tally);
    }
    return tally;
  }

  #compare(scenario: Scenario, tally: Tally): void {
    const { steps, difference } = compare(scenario, rulebookOf(this.#content));
    tally.scenarios++;
    tally.steps += steps;
    if (difference) tally.differences.push(difference);
  }
}
