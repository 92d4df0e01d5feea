/** Whether a story can be won from wherever a player can take it. */
import type { Path } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import type { Act } from "./model.ts";
import { isWon, movesFrom, type Settled, settle, type Transition } from "./moves.ts";
import { plotOf } from "./plot.ts";

/** A count and not a time, so that a pack gets the same findings on any machine. It takes a few seconds to use up. */
const WORK = 3_000_000;

export interface Findings {
  /** The walk ran out of work, so all that it says is of the part that it saw. */
  readonly isCutShort: boolean;
  readonly canBeWon: boolean;
  /** After each of these the game can no longer be won. */
  readonly deadEnds: readonly Act[];
  /** Winning needs one of these at times, and the walk cannot tell whether a player can meet it. */
  readonly doubts: readonly Path[];
}

interface Point extends Settled {
  readonly exits: Passage[];
  readonly entrances: Passage[];
}

interface Passage extends Transition {
  readonly from: Point;
  readonly to: Point;
}

export function walkStory(content: Content): Findings {
  const plot = plotOf(content);
  const budget = { left: WORK };
  const points = new Map<string, Point>();
  const pointOf = (settled: Settled): Point => {
    const point = points.get(settled.key) ?? { ...settled, exits: [], entrances: [] };
    points.set(point.key, point);
    return point;
  };
  const start = pointOf(settle(new Map(), new Map(), plot, budget));
  const finished = new Set<Point>();
  for (const from of points.values()) {
    for (const move of isWon(from.facts) ? [] : movesFrom(from.facts, plot, budget)) {
      if (budget.left < 0) break;
      const passage = { ...move, from, to: pointOf(settle(from.facts, move.outcome.changes, plot, budget)) };
      from.exits.push(passage);
      passage.to.entrances.push(passage);
    }
    if (budget.left < 0) break;
    finished.add(from);
  }

  // What has not been seen to its end gets the benefit of the doubt.
  const goals = [...points.values()].filter((point) => isWon(point.facts) || !finished.has(point));
  const alive = leadingTo(goals, () => true);
  const sure = leadingTo(goals, ({ outcome }) => !outcome.doubt);
  const unsure = [...alive].filter((point) => !sure.has(point));
  return {
    isCutShort: budget.left < 0,
    canBeWon: alive.has(start),
    deadEnds: [...alive].flatMap(({ exits }) =>
      exits.flatMap((exit) => (alive.has(exit.to) ? [] : blameFor(exit, alive))),
    ),
    doubts: unsure.flatMap(({ exits }) =>
      exits.flatMap(({ to, outcome: { doubt } }) => (doubt && sure.has(to) ? [doubt] : [])),
    ),
  };
}

function leadingTo(goals: readonly Point[], isTaken: (passage: Passage) => boolean): Set<Point> {
  const found = new Set(goals);
  for (const { entrances } of found)
    for (const passage of entrances) if (isTaken(passage)) found.add(passage.from);
  return found;
}

/** What was done on this way through the action and on none that stays alive, or else the action itself. */
function blameFor({ from, action, outcome }: Passage, alive: ReadonlySet<Point>): Act {
  const others = from.exits.filter((exit) => exit.action === action);
  const spared = others.filter(({ to }) => alive.has(to));
  const innocent = spared.length > 0 ? spared : others.length > 1 ? others : [];
  return (
    outcome.acts.find((act) => !innocent.some((other) => other.outcome.acts.includes(act))) ?? action.act
  );
}
