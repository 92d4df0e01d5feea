import type { Side } from "@turnlog/core";
import type { BattleEvent, DataOf } from "./events.ts";

export type Lineup = DataOf<"BattleStarted">;

export interface Battle {
  readonly lineup: Lineup;
  readonly hp: Readonly<Record<Side, number>>;
  /** How many turns have begun. */
  readonly turns: number;
  readonly outcome: Side | "draw" | "undecided";
}

export function openBattle(lineup: Lineup): Battle {
  const hp = { player: lineup.player.stats.hp, opponent: lineup.opponent.stats.hp };
  return { lineup, hp, turns: 0, outcome: "undecided" };
}

export function evolveBattle(battle: Battle, event: BattleEvent): Battle {
  const { lineup, hp, turns, outcome } = battle;
  switch (event.type) {
    case "BattleStarted":
      return openBattle(event.data);
    case "MoveChosen":
      return event.data.side === "player" ? { lineup, hp, turns: turns + 1, outcome } : battle;
    case "DamageDealt": {
      const { side, hpLeft } = event.data;
      const after =
        side === "player"
          ? { player: hp.player, opponent: hpLeft }
          : { player: hpLeft, opponent: hp.opponent };
      return { lineup, hp: after, turns, outcome };
    }
    case "BattleEnded":
      return { lineup, hp, turns, outcome: event.data.winner ?? "draw" };
    case "MoveMissed":
    case "Fainted":
      return battle;
  }
}
