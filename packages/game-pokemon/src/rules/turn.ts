/** The battle as a decider of its own. The campaign, duels and the arena all play through it. */
import { entry, otherSide, type Random, type Side } from "@turnlog/core";
import type { Battle, Lineup } from "../model/battle.ts";
import type { Content } from "../model/content.ts";
import type { BattleEvent, Combatant } from "../model/events.ts";
import { CRITICAL_ONE_IN, strikeOf } from "./damage.ts";
import { firstToMove } from "./turn-order.ts";

export const TURN_LIMIT = 1000;

const DRAW: BattleEvent = { type: "BattleEnded", data: { winner: null } };

export function startBattle(lineup: Lineup, content: Content): BattleEvent[] {
  const { player, opponent } = lineup;
  const started: BattleEvent = { type: "BattleStarted", data: lineup };
  return canHurt(player, opponent, content) || canHurt(opponent, player, content)
    ? [started]
    : [started, DRAW];
}

function canHurt(attacker: Combatant, target: Combatant, content: Content): boolean {
  return attacker.moves.some(
    (move) => strikeOf(entry(content.moves, move), attacker, target, content).criticalDamage > 0,
  );
}

/** Both moves must be known to their users, and the battle undecided. */
export function playTurn(
  battle: Battle,
  chosen: Readonly<Record<Side, string>>,
  content: Content,
  random: Random,
): BattleEvent[] {
  const { lineup } = battle;
  const moves = {
    player: entry(content.moves, chosen.player),
    opponent: entry(content.moves, chosen.opponent),
  };
  const events: BattleEvent[] = [
    { type: "MoveChosen", data: { side: "player", move: chosen.player } },
    { type: "MoveChosen", data: { side: "opponent", move: chosen.opponent } },
  ];
  const order = firstToMove(lineup.player, moves.player, lineup.opponent, moves.opponent);
  const first = order === "coin toss" ? tossCoin(random) : order;

  for (const side of [first, otherSide(first)]) {
    const move = moves[side];
    if (!random.chance(move.accuracy, 100)) {
      events.push({ type: "MoveMissed", data: { side, move: move.id } });
      continue;
    }
    const target = otherSide(side);
    const strike = strikeOf(move, lineup[side], lineup[target], content);
    const critical = random.chance(1, CRITICAL_ONE_IN);
    const damage = critical ? strike.criticalDamage : strike.damage;
    const hpLeft = Math.max(0, battle.hp[target] - damage);
    const { effectiveness } = strike;
    events.push({
      type: "DamageDealt",
      data: { side, move: move.id, damage, critical, effectiveness, hpLeft },
    });
    if (hpLeft === 0) {
      events.push(
        { type: "Fainted", data: { side: target } },
        { type: "BattleEnded", data: { winner: side } },
      );
      return events;
    }
  }
  if (battle.turns + 1 >= TURN_LIMIT) events.push(DRAW);
  return events;
}

function tossCoin(random: Random): Side {
  return random.chance(1, 2) ? "player" : "opponent";
}
