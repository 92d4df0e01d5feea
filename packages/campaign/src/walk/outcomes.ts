/** Every way in which an action can turn out. */
import type { Path } from "@turnlog/core";
import { SCENE_DEPTH } from "../content/steps.ts";
import { MAX_COUNTER } from "../content/tests.ts";
import { type Act, type Action, type Fact, type Facts, type Op, type Precondition, when } from "./model.ts";

export interface Outcome {
  /** The facts that end up with other values. */
  readonly changes: Facts;
  /** What the player did on the way. */
  readonly acts: readonly Act[];
  /** The most money that a test on the way asked for. */
  readonly cost: number;
  /** The first thing on the way that the player may be unable to bring about. */
  readonly doubt: Path | undefined;
  readonly isStopped: boolean;
}

/** A test came out as it did, and would not have if this fact were higher, or lower. */
export interface Reliance {
  readonly fact: Fact;
  readonly unless: "raised" | "lowered";
}

/** Work that is left. It is counted, and not timed, so that every machine says the same of a story. */
export interface Budget {
  left: number;
}

interface Verdict {
  /** Nothing if it may go either way. */
  readonly holds: boolean | undefined;
  readonly reliances: readonly Reliance[];
  readonly cost?: number;
  readonly doubt?: Path | undefined;
}

const UNTOUCHED: Outcome = { changes: new Map(), acts: [], cost: 0, doubt: undefined, isStopped: false };

/** One trial of some ops from given facts. Once the budget is spent, its outcomes are incomplete. */
export class Rehearsal {
  readonly reliances: Reliance[] = [];
  /** Even those that it leaves as they were, since from other values it would not. */
  readonly written: Set<Fact> = new Set();
  readonly #facts: Facts;
  readonly #budget: Budget;
  readonly #caps: Facts | undefined;

  /** No fact grows past its cap. */
  constructor(facts: Facts, budget: Budget, caps?: Facts) {
    this.#facts = facts;
    this.#budget = budget;
    this.#caps = caps;
  }

  /** Only those that change something. */
  outcomesOf({ enabled, ops, depth, arrival, act }: Action): Outcome[] {
    const outcomes = this.run([when(enabled, ops)], depth).filter(({ changes }) => changes.size > 0);
    const canStay = outcomes.length === 0 || !arrival || this.run(arrival.ops, 1).some(isIdle);
    return canStay ? outcomes : outcomes.map((each) => ({ ...each, doubt: each.doubt ?? act.path }));
  }

  run(ops: readonly Op[], depth: number): Outcome[] {
    return merged(this.#runAll(ops, UNTOUCHED, depth).map((each) => ({ ...each, isStopped: false })));
  }

  #runAll(ops: readonly Op[], from: Outcome, depth: number): Outcome[] {
    let outcomes = [from];
    for (const op of ops) {
      this.#budget.left -= outcomes.length;
      if (this.#budget.left < 0) return [];
      outcomes = merged(outcomes.flatMap((each) => (each.isStopped ? each : this.#runOne(op, each, depth))));
    }
    return outcomes;
  }

  #runOne(op: Op, from: Outcome, depth: number): Outcome | Outcome[] {
    switch (op.kind) {
      case "set":
        return this.#changed(from, op.fact, op.to);
      case "add":
        return this.#changed(from, op.fact, this.#valueOf(op.fact, from) + op.by);
      case "stop":
        return { ...from, isStopped: true };
      case "mark":
        return from;
      case "call":
        return depth < SCENE_DEPTH ? this.#runAll(op.routine.ops, from, depth + 1) : from;
      case "fork":
        return op.options.flatMap(({ ops, act, doubt }) =>
          this.#runAll(
            ops,
            { ...from, acts: act ? [...from.acts, act] : from.acts, doubt: from.doubt ?? doubt },
            depth,
          ),
        );
      case "if": {
        const { holds, reliances, cost = 0, doubt } = this.#judge(op.condition, from);
        for (const reliance of reliances) this.reliances.push(reliance);
        if (holds !== undefined) return this.#runAll(holds ? op.then : op.else, from, depth);
        const passed = this.#runAll(op.then, { ...from, cost: Math.max(from.cost, cost) }, depth);
        return eitherWay(passed, this.#runAll(op.else, from, depth), doubt);
      }
    }
  }

  #valueOf(fact: Fact, { changes }: Outcome): number {
    return changes.get(fact) ?? this.#facts.get(fact) ?? 0;
  }

  #changed(from: Outcome, fact: Fact, to: number): Outcome {
    const value = Math.max(0, Math.min(to, this.#caps?.get(fact) ?? MAX_COUNTER));
    const changes = new Map(from.changes).set(fact, value);
    this.written.add(fact);
    if (value === (this.#facts.get(fact) ?? 0)) changes.delete(fact);
    this.#budget.left -= changes.size >> 3;
    return { ...from, changes };
  }

  #judge(condition: Precondition, from: Outcome): Verdict {
    switch (condition.kind) {
      case "money":
        return { holds: undefined, reliances: [], cost: condition.least };
      case "doubt":
        return { holds: undefined, reliances: [], doubt: condition.path };
      case "not": {
        const verdict = this.#judge(condition.of, from);
        return verdict.holds === undefined ? verdict : { ...verdict, holds: !verdict.holds };
      }
      case "bounds": {
        const { fact, least, most } = condition;
        const value = this.#valueOf(fact, from);
        const [isLow, isHigh] = [value < least, value > most];
        const holds = !isLow && !isHigh;
        const reliances: Reliance[] = [];
        if (isLow || (holds && Number.isFinite(most))) reliances.push({ fact, unless: "raised" });
        if (isHigh || (holds && least > 0)) reliances.push({ fact, unless: "lowered" });
        return { holds, reliances };
      }
      case "all":
        return this.#judgeAll(condition.of, from);
    }
  }

  /** One that fails is reason enough, so then nothing else is relied on. */
  #judgeAll(conditions: readonly Precondition[], from: Outcome): Verdict {
    const verdicts: Verdict[] = [];
    for (const condition of conditions) {
      const verdict = this.#judge(condition, from);
      if (verdict.holds === false) return verdict;
      verdicts.push(verdict);
    }
    const [only, second] = verdicts;
    if (only && !second) return only;
    return {
      holds: verdicts.every(({ holds }) => holds) || undefined,
      reliances: verdicts.flatMap(({ reliances }) => reliances),
      cost: verdicts.reduce((most, { cost = 0 }) => Math.max(most, cost), 0),
      doubt: verdicts.find(({ holds, doubt }) => holds === undefined && doubt)?.doubt,
    };
  }
}

function isIdle({ changes }: Outcome): boolean {
  return changes.size === 0;
}

function endOf({ isStopped, changes }: Outcome): string {
  return `${isStopped} ${[...changes].sort().join("\n")}`;
}

/** The outcomes of both sides of a test. Only those that one side lacks are in doubt. */
function eitherWay(passed: Outcome[], failed: Outcome[], doubt: Path | undefined): Outcome[] {
  const beside = (own: Outcome[], others: Outcome[]): Outcome[] => {
    const shared = new Set(others.filter((each) => !each.doubt).map(endOf));
    return own.map((each) => (shared.has(endOf(each)) ? each : { ...each, doubt: each.doubt ?? doubt }));
  };
  return [...beside(passed, failed), ...beside(failed, passed)];
}

/** Those that end alike are one, which is the surest and cheapest of them. */
function merged(outcomes: Outcome[]): Outcome[] {
  if (outcomes.length < 2) return outcomes;
  const byEnd = new Map<string, Outcome>();
  for (const outcome of outcomes) {
    const end = endOf(outcome);
    const other = byEnd.get(end);
    const isBetter =
      !other || (other.doubt && !outcome.doubt) || (!outcome.doubt && outcome.cost < other.cost);
    if (isBetter) byEnd.set(end, outcome);
  }
  return [...byEnd.values()];
}
