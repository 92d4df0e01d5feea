import { otherSide, SIDES, type Side } from "@turnlog/core";
import type { Saves } from "@turnlog/saves";
import { catchUp, type LadderOptions } from "./catch-up.ts";
import { type Ladder, type LadderPlayer, ladderOf, saveNamesIn } from "./ladder.ts";
import type { BattleSpan } from "./results.ts";
import { elo } from "./standings.ts";

/** One battle as one of its players saw it. */
export interface RatingPoint extends BattleSpan {
  /** The battle's place among all rated battles, counted from 1. */
  readonly order: number;
  /** The player's rating after it. */
  readonly rating: number;
  readonly opponent: Pick<LadderPlayer, "id" | "name">;
  readonly result: "won" | "lost" | "draw";
  /** The name of the save or duel that holds the battle, unless it has been removed. */
  readonly save: string | null;
}

export interface PlayerHistory extends LadderPlayer {
  /** Oldest first. */
  readonly history: readonly RatingPoint[];
}

export interface RatingHistory extends Ladder {
  readonly players: readonly PlayerHistory[];
  /** Everybody's rating before their first battle. */
  readonly startingRating: number;
}

/** The ladder, with each player's rating after each of their battles. */
export async function readRatingHistory(saves: Saves, options: LadderOptions = {}): Promise<RatingHistory> {
  const data = await catchUp(saves, "history", options);
  const ladder = ladderOf(data);
  const names = saveNamesIn(data);
  const players = new Map<string, LadderPlayer & { history: RatingPoint[] }>(
    ladder.players.map((player) => [player.id, { ...player, history: [] }]),
  );
  for (const [index, battle] of (data.battles ?? []).entries()) {
    for (const side of SIDES) {
      const { id } = battle[otherSide(side)];
      players.get(battle[side].id)?.history.push({
        order: index + 1,
        rating: battle[side].rating,
        opponent: { id, name: players.get(id)?.name ?? id },
        result: resultFor(side, battle.winner),
        save: names.get(battle.saveId) ?? null,
        ...battle.span,
      });
    }
  }
  return { ...ladder, players: [...players.values()], startingRating: elo.settings.defaultRating };
}

function resultFor(side: Side, winner: Side | null): RatingPoint["result"] {
  if (winner === null) return "draw";
  return winner === side ? "won" : "lost";
}
