/** The shortest way from some facts to winning. */
import { perContent } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import type { Facts } from "./model.ts";
import { isWon, keyOf, movesFrom, settle, type Transition } from "./moves.ts";
import { type Plot, plotOf } from "./plot.ts";

/** A plan is made while a player waits for a question. */
const WORK = 400_000;
const MOST_REMEMBERED = 1000;
/** A harmless move counts for less than any other, so that making one is progress too. */
const HARMLESS = 1e-6;

export interface Plan {
  /** It falls with each move of the plan. It is infinite where no way was found. */
  readonly distance: number;
  readonly first: Transition | undefined;
}

const remembered = perContent((_: Content) => new Map<string, Plan>());

export function planFrom(whole: Facts, content: Content): Plan {
  const plot = plotOf(content);
  const facts = new Map(Array.from(plot.caps, ([fact, cap]) => [fact, Math.min(cap, whole.get(fact) ?? 0)]));
  const plans = remembered(content);
  const key = keyOf(facts, plot);
  const plan = plans.get(key) ?? search(facts, plot, false) ?? search(facts, plot, true) ?? lost(facts, plot);
  if (plans.size >= MOST_REMEMBERED) plans.clear();
  plans.set(key, plan);
  return plan;
}

function search(facts: Facts, plot: Plot, takesChances: boolean): Plan | undefined {
  const budget = { left: WORK };
  const start = settle(facts, new Map(), plot, budget);
  const plan: Plan = { distance: start.moves.length * HARMLESS, first: start.moves[0] };
  const points = new Map([[start.key, { facts: start.facts, ...plan }]]);
  for (const { facts: from, distance, first } of points.values()) {
    if (isWon(from)) return { distance, first };
    for (const move of movesFrom(from, plot, budget)) {
      if (budget.left < 0 || (move.outcome.doubt && !takesChances)) continue;
      const { key, facts: to } = settle(from, move.outcome.changes, plot, budget);
      if (!points.has(key)) points.set(key, { facts: to, distance: distance + 1, first: first ?? move });
    }
  }
  return undefined;
}

/** With no way in sight, a harmless move is still worth making. */
function lost(facts: Facts, plot: Plot): Plan {
  return {
    distance: Number.POSITIVE_INFINITY,
    first: settle(facts, new Map(), plot, { left: WORK }).moves[0],
  };
}
