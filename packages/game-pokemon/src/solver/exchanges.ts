/** Every way that one turn can go, with its probability, from the same formulas that play it. */
import { entry, otherSide, type Side } from "@turnlog/core";
import type { Lineup } from "../model/battle.ts";
import type { Content, Move } from "../model/content.ts";
import { CRITICAL_ONE_IN, strikeOf } from "../rules/damage.ts";
import { firstToMove } from "../rules/turn-order.ts";

/** What each side would do to the other, if both got to move. */
export interface Exchange {
  readonly dealt: number;
  readonly taken: number;
  readonly probability: number;
  /** The part of `probability` in which the player moves first. It decides when both blows would be fatal. */
  readonly playerFirst: number;
}

const CHANCE_TO_BE_FIRST = { player: 1, opponent: 0, "coin toss": 0.5 } as const;

/** The exchanges that follow one of the player's moves, against an opponent that picks uniformly. */
export function exchangesAfter(moveId: string, lineup: Lineup, content: Content): Exchange[] {
  const { player, opponent } = lineup;
  const move = entry(content.moves, moveId);
  const merged = new Map<string, Exchange>();
  for (const reply of opponent.moves.map((id) => entry(content.moves, id))) {
    const first = CHANCE_TO_BE_FIRST[firstToMove(player, move, opponent, reply)];
    for (const [dealt, dealtChance] of damageOdds("player", move, lineup, content)) {
      for (const [taken, takenChance] of damageOdds("opponent", reply, lineup, content)) {
        const chance = (dealtChance * takenChance) / opponent.moves.length;
        const { probability = 0, playerFirst = 0 } = merged.get(`${dealt} ${taken}`) ?? {};
        merged.set(`${dealt} ${taken}`, {
          dealt,
          taken,
          probability: probability + chance,
          playerFirst: playerFirst + chance * first,
        });
      }
    }
  }
  return [...merged.values()].filter(({ probability }) => probability > 0);
}

function damageOdds(side: Side, move: Move, lineup: Lineup, content: Content): [number, number][] {
  const { damage, criticalDamage } = strikeOf(move, lineup[side], lineup[otherSide(side)], content);
  const hit = move.accuracy / 100;
  return [
    [0, 1 - hit],
    [damage, (hit * (CRITICAL_ONE_IN - 1)) / CRITICAL_ONE_IN],
    [criticalDamage, hit / CRITICAL_ONE_IN],
  ];
}
