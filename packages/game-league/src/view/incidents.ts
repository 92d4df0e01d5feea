/** What in a round the dice may have decided, in words. Analysis finds out which of it they did, and what mattered. */

import type { Battle, Rulebook } from "@turnlog/battle";
import { activeAt, type BattleEvent, battleEventSchemas, STAGED_STATS } from "@turnlog/battle";
import { type GameEvent, type Incident, nameOf, otherSide, type Side } from "@turnlog/core";

/** Causes come before what they lead to. */
const RANKS = { order: 0, roll: 1, effect: 2, sequel: 3 };

function isBattleEvent(event: GameEvent): event is BattleEvent {
  return Object.hasOwn(battleEventSchemas, event.type);
}

export function incidentsIn(
  battle: Battle,
  events: readonly GameEvent[],
  seat: Side,
  rules: Rulebook,
): Incident[] {
  const { moves, conditions } = rules.content;
  const out = { player: activeAt(battle.player).index, opponent: activeAt(battle.opponent).index };
  const whose = (side: Side): string => (side === seat ? "your" : "the opponent's");
  const creature = (side: Side): string =>
    `${whose(side)} ${battle[side].team[out[side]]?.member.build.name}`;
  const move = (side: Side, id: string): string => `${whose(side)} ${nameOf(moves, id)}`;
  const incidents: Incident[] = [];
  const add = (rank: keyof typeof RANKS, did: string, didNot?: string): void =>
    void incidents.push({ rank: RANKS[rank], did, didNot });
  const hits = new Map<string, number>();
  let hasMoved = false;

  for (const { type, data } of events.filter(isBattleEvent)) {
    if ((type === "MoveUsed" || type === "MovePrevented") && !hasMoved) {
      add("order", `${creature(data.side)} moved first`);
      hasMoved = true;
    }
    switch (type) {
      case "SwitchedIn":
        out[data.side] = data.index;
        if (data.forced) add("roll", `${creature(data.side)} was dragged in`);
        break;
      case "MoveUsed":
        if (data.called) add("roll", `${creature(data.side)} came up with ${nameOf(moves, data.move)}`);
        break;
      case "MovePrevented":
        add("effect", `${creature(data.side)} could not move`, `${creature(data.side)} was able to move`);
        break;
      case "MoveMissed":
        add("roll", `${move(data.side, data.move)} missed`, `${move(data.side, data.move)} hit`);
        break;
      case "MoveFailed":
        add("effect", `${move(data.side, data.move)} failed`, `${move(data.side, data.move)} worked`);
        break;
      case "DamageDealt": {
        if (data.hit === null) break;
        const attack = move(otherSide(data.target), data.source.id);
        hits.set(attack, (hits.get(attack) ?? 0) + 1);
        if (data.hit.critical) add("roll", `${attack} was a critical hit`, `${attack} was no critical hit`);
        break;
      }
      case "StageChanged": {
        const stat = `${creature(data.side)}'s ${STAGED_STATS[data.stat]}`;
        add(
          "effect",
          `${stat} ${data.by > 0 ? "rose" : "fell"}`,
          `${stat} did not ${data.by > 0 ? "rise" : "fall"}`,
        );
        break;
      }
      case "ConditionStarted": {
        const { isQuiet, count, turns, data: condition } = rules.condition(data.condition);
        if (isQuiet || data.side === null) break;
        const [who, { name, adjective }] = [creature(data.side), condition];
        if (adjective) add("effect", `${who} was left ${adjective}`, `${who} was not left ${adjective}`);
        else add("effect", `${who} got ${name}`, `${who} did not get ${name}`);
        const [length, range] = turns ? [(data.until ?? 0) - battle.turn + 1, turns] : [data.count, count];
        if (range.least < range.most)
          add("effect", `${who} got a ${2 * length > range.least + range.most ? "long" : "short"} ${name}`);
        break;
      }
      case "ConditionEnded": {
        if (rules.condition(data.condition).isQuiet || data.side === null) break;
        const condition = `${creature(data.side)}'s ${nameOf(conditions, data.condition)}`;
        add("roll", `${condition} ended`, `${condition} went on`);
        break;
      }
      case "Fainted":
        add(
          "sequel",
          `a high roll knocked out ${creature(data.side)}`,
          `${creature(data.side)} just held on`,
        );
        break;
    }
  }
  for (const [attack, times] of hits) if (times > 1) add("effect", `${attack} hit ${times} times`);
  return incidents;
}
