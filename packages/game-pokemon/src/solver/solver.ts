/**
 * Exact win chances. A battle's state is two HP values, and HP only falls, so a table can be filled from the
 * lowest values up. The one loop is a turn in which nothing changes: the best move is then played again, so
 * a move's worth is what it gains when something happens, divided by the chance that something does.
 */
import { type Refusal, refuse, type Side } from "@turnlog/core";
import type { Lineup } from "../model/battle.ts";
import type { Content } from "../model/content.ts";
import { type Exchange, exchangesAfter } from "./exchanges.ts";

const MOST_HP = 100_000;
const MOST_STATES = 1_000_000;
const TOO_LARGE = refuse(
  "This battle is too large to solve: it can reach over a million pairs of HP values.",
);

/** The chance to win after each of the player's moves, in their order. Nothing for HP that cannot occur. */
export type Solution = (hp: Readonly<Record<Side, number>>) => number[] | undefined;

/** The HP values that one side can have, lowest first, and each value's place among them. */
interface Axis {
  readonly values: readonly number[];
  readonly placeOf: Int32Array;
}

interface Option {
  /** The exchanges in which something changes, and their total probability. */
  readonly exchanges: readonly Exchange[];
  readonly eventful: number;
}

export function solveBattle(lineup: Lineup, content: Content): Solution | Refusal {
  if (Math.max(lineup.player.stats.hp, lineup.opponent.stats.hp) > MOST_HP) {
    return refuse(`This battle is too large to solve: a creature has over ${MOST_HP} HP.`);
  }
  const options = lineup.player.moves.map((move) => optionOf(exchangesAfter(move, lineup, content)));
  const all = options.flatMap(({ exchanges }) => exchanges);
  const own = axisFrom(lineup.player.stats.hp, new Set(all.map(({ taken }) => taken)));
  const other = axisFrom(lineup.opponent.stats.hp, new Set(all.map(({ dealt }) => dealt)));
  const width = other.values.length;
  if (own.values.length * width > MOST_STATES) return TOO_LARGE;

  const table = new Float64Array(own.values.length * width);
  const cell = (ownHp: number, otherHp: number): number =>
    (own.placeOf[ownHp] ?? 0) * width + (other.placeOf[otherHp] ?? 0);
  const gainOf = ({ exchanges }: Option, ownHp: number, otherHp: number): number => {
    let gain = 0;
    for (const { dealt, taken, probability, playerFirst } of exchanges) {
      if (dealt >= otherHp) gain += taken >= ownHp ? playerFirst : probability;
      else if (taken < ownHp) gain += probability * (table[cell(ownHp - taken, otherHp - dealt)] ?? 0);
    }
    return gain;
  };

  for (const ownHp of own.values) {
    for (const otherHp of other.values) {
      let best = 0;
      for (const option of options) {
        if (option.eventful > 0) best = Math.max(best, gainOf(option, ownHp, otherHp) / option.eventful);
      }
      table[cell(ownHp, otherHp)] = best;
    }
  }

  return ({ player, opponent }) => {
    if (!own.values.includes(player) || !other.values.includes(opponent)) return undefined;
    const unchanged = table[cell(player, opponent)] ?? 0;
    return options.map((option) =>
      Math.min(1, gainOf(option, player, opponent) + Math.max(0, 1 - option.eventful) * unchanged),
    );
  };
}

function optionOf(all: readonly Exchange[]): Option {
  const exchanges = all.filter(({ dealt, taken }) => dealt > 0 || taken > 0);
  return { exchanges, eventful: exchanges.reduce((sum, { probability }) => sum + probability, 0) };
}

function axisFrom(fullHp: number, blows: ReadonlySet<number>): Axis {
  const reachable = new Set([fullHp]);
  for (const hp of reachable) {
    for (const blow of blows) if (hp > blow) reachable.add(hp - blow);
  }
  const values = [...reachable].sort((a, b) => a - b);
  const placeOf = new Int32Array(fullHp + 1);
  for (const [place, hp] of values.entries()) placeOf[hp] = place;
  return { values, placeOf };
}
