/**
 * The moves that a walk must try from one point of a plot. Trying every order of every action would take for ever, so
 * two reductions leave out orders that cannot matter. Neither hides a way to win, nor a dead end.
 */
import type { Action, Fact, Facts } from "./model.ts";
import { type Budget, type Outcome, Rehearsal, type Reliance } from "./outcomes.ts";
import type { ActionsByFact, Plot } from "./plot.ts";

export interface Transition {
  readonly action: Action;
  readonly outcome: Outcome;
}

/** A point of a walk. */
export interface Settled {
  readonly facts: Facts;
  /** The same for the same facts. */
  readonly key: string;
  /** The harmless moves that led to it. */
  readonly moves: readonly Transition[];
}

export function isWon(facts: Facts): boolean {
  return Boolean(facts.get("won"));
}

export function keyOf(facts: Facts, { caps }: Plot): string {
  return Array.from(caps.keys(), (fact) => facts.get(fact) || "").join();
}

/** Makes every harmless move at once. One that no other can spoil, and that spoils no other, may as well come first. */
export function settle(from: Facts, changes: Facts, plot: Plot, budget: Budget): Settled {
  const facts = new Map([...from, ...changes]);
  const moves: Transition[] = [];
  const pending = new Set(plot.actions);
  budget.left -= plot.caps.size >> 2;
  for (const action of pending) {
    pending.delete(action);
    const outcome = isWon(facts) ? undefined : harmlessOutcome(action, facts, plot, budget);
    if (outcome === undefined) continue;
    moves.push({ action, outcome });
    pending.add(action);
    for (const [fact, value] of outcome.changes) {
      facts.set(fact, value);
      for (const reader of plot.readers.get(fact) ?? []) pending.add(reader);
    }
  }
  return { facts, key: keyOf(facts, plot), moves };
}

function harmlessOutcome(action: Action, facts: Facts, plot: Plot, budget: Budget): Outcome | undefined {
  const rehearsal = new Rehearsal(facts, budget, plot.caps);
  const [outcome, another] = rehearsal.outcomesOf(action);
  if (outcome === undefined || another || outcome.doubt) return undefined;
  const isAlone = (others: ReadonlySet<Action> = new Set()): boolean =>
    others.size === Number(others.has(action));
  const isHarmless =
    rehearsal.reliances.every((reliance) => isAlone(spoilersOf(reliance, plot))) &&
    [...rehearsal.written].every((fact) => !plot.lowerers.has(fact)) &&
    [...outcome.changes.keys()].every((fact) => isAlone(plot.watchers.get(fact)));
  return isHarmless ? outcome : undefined;
}

function spoilersOf(
  { fact, unless }: Reliance,
  { raisers, lowerers }: Plot,
): ReadonlySet<Action> | undefined {
  return (unless === "raised" ? raisers : lowerers).get(fact);
}

/**
 * Starts from the actions that win, and takes in whatever could change what one of them does, or clash with it. All
 * others can wait, since they do the same later. Planners know this as a strong stubborn set.
 */
export function movesFrom(facts: Facts, plot: Plot, budget: Budget): Transition[] {
  const needed = new Set(plot.raisers.get("won"));
  const taken = new Set<ReadonlySet<Action>>();
  const takeIn = (actions: ReadonlySet<Action> | undefined): void => {
    if (actions === undefined || taken.has(actions)) return;
    taken.add(actions);
    for (const action of actions) needed.add(action);
  };
  const clashing = (fact: Fact): ActionsByFact[] =>
    plot.lowerers.has(fact) ? [plot.readers, plot.raisers, plot.lowerers] : [plot.watchers];
  const moves: Transition[] = [];
  for (const action of needed) {
    const rehearsal = new Rehearsal(facts, budget, plot.caps);
    const outcomes = rehearsal.outcomesOf(action);
    for (const reliance of rehearsal.reliances) takeIn(spoilersOf(reliance, plot));
    for (const fact of rehearsal.written) for (const index of clashing(fact)) takeIn(index.get(fact));
    moves.push(...outcomes.map((outcome) => ({ action, outcome })));
  }
  return moves;
}
