import type { LoggedEvent } from "../game/engine-events.ts";
import type { Side } from "../values/schema.ts";
import type { Beat } from "../view/beat.ts";

export interface LoggedBattle {
  /** Counted from 1. */
  readonly number: number;
  readonly player: string;
  readonly opponent: string;
  /** The revision at which it started. */
  readonly from: number;
  /** The revision at which it ended. Absent while it is unfinished. */
  to?: number;
  id?: string;
  turns: number;
  result: "won" | "lost" | "draw" | "unfinished";
}

/** Follows a log's beats and knows which battle they belong to. */
export class BattleTracker {
  /** The battle under way, or else the last one. It is updated in place until it ends. */
  latest: LoggedBattle | undefined;

  /** Returns the battle that these beats start, if they start one. */
  follow(event: LoggedEvent, beats: readonly Beat[]): LoggedBattle | undefined {
    let started: LoggedBattle | undefined;
    for (const beat of beats) {
      if (beat.kind === "battle-started") {
        const { player, opponent } = beat;
        const number = (this.latest?.number ?? 0) + 1;
        started = { number, player, opponent, from: event.revision, turns: 0, result: "unfinished" };
        this.latest = started;
      } else if (this.latest?.result === "unfinished" && beat.kind === "turn-started") {
        this.latest.turns++;
      } else if (this.latest?.result === "unfinished" && beat.kind === "battle-ended") {
        this.latest.to = event.revision;
        this.latest.id = event.metadata.battleId;
        this.latest.result = resultFor(beat.winner);
      }
    }
    return started;
  }
}

function resultFor(winner: Side | null): LoggedBattle["result"] {
  if (winner === null) return "draw";
  return winner === "player" ? "won" : "lost";
}
