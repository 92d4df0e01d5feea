/** What in a round the dice may have decided, in words. Analysis finds out which of it they did, and what mattered. */

import { type Battle, isBattleEvent, type Rulebook, type SideState } from "@turnlog/battle";
import { STAGED_STATS } from "@turnlog/battle-content";
import { type GameEvent, type Incident, nameOf, type Side, type Spot } from "@turnlog/core";
import { aimedFrom } from "../parts/spots.ts";

/** Causes come before what they lead to. */
const RANKS = { order: 0, roll: 1, effect: 2, sequel: 3 };

function placesOut({ actives }: SideState): number[] {
  return actives.map(({ index }) => index);
}

export function incidentsIn(
  battle: Battle,
  events: readonly GameEvent[],
  seat: Side,
  rules: Rulebook,
): Incident[] {
  const { moves, conditions } = rules.content;
  const out = { player: placesOut(battle.player), opponent: placesOut(battle.opponent) };
  const whose = (side: Side): string => (side === seat ? "your" : "the opponent's");
  const creature = ({ side, position = 0 }: Spot): string =>
    `${whose(side)} ${battle[side].team[out[side][position] ?? 0]?.member.build.name}`;
  const move = (side: Side, id: string): string => `${whose(side)} ${nameOf(moves, id)}`;
  const incidents: Incident[] = [];
  const add = (rank: keyof typeof RANKS, did: string, didNot?: string): void =>
    void incidents.push({ rank: RANKS[rank], did, didNot });
  const hits = new Map<string, number>();
  let hasMoved = false;

  for (const { type, data } of events.filter(isBattleEvent)) {
    if ((type === "MoveUsed" || type === "MovePrevented") && !hasMoved) {
      add("order", `${creature(data)} moved first`);
      hasMoved = true;
    }
    switch (type) {
      case "SwitchedIn":
        out[data.side][data.position ?? 0] = data.index;
        if (data.forced) add("roll", `${creature(data)} was dragged in`);
        break;
      case "PositionsSwapped":
        out[data.side].reverse();
        break;
      case "MoveUsed":
        if (data.called) add("roll", `${creature(data)} came up with ${nameOf(moves, data.move)}`);
        break;
      case "MovePrevented":
        add("effect", `${creature(data)} could not move`, `${creature(data)} was able to move`);
        break;
      case "MoveMissed": {
        const whom = data.target ? ` ${creature(aimedFrom(data, data.target))}` : "";
        add(
          "roll",
          `${move(data.side, data.move)} missed${whom}`,
          `${move(data.side, data.move)} hit${whom}`,
        );
        break;
      }
      case "MoveFailed":
        add("effect", `${move(data.side, data.move)} failed`, `${move(data.side, data.move)} worked`);
        break;
      case "DamageDealt": {
        if (data.hit === null) break;
        const target = { side: data.target, position: data.position };
        const whom = data.by ? ` on ${creature(target)}` : "";
        const attack = move(aimedFrom(target, data.by).side, data.source.id) + whom;
        hits.set(attack, (hits.get(attack) ?? 0) + 1);
        if (data.hit.critical) add("roll", `${attack} was a critical hit`, `${attack} was no critical hit`);
        break;
      }
      case "StageChanged": {
        const stat = `${creature(data)}'s ${STAGED_STATS[data.stat]}`;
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
        const [who, { name, adjective }] = [creature({ ...data, side: data.side }), condition];
        if (adjective) add("effect", `${who} was left ${adjective}`, `${who} was not left ${adjective}`);
        else add("effect", `${who} got ${name}`, `${who} did not get ${name}`);
        const [length, range] = turns ? [(data.until ?? 0) - battle.turn + 1, turns] : [data.count, count];
        if (range.least < range.most)
          add("effect", `${who} got a ${2 * length > range.least + range.most ? "long" : "short"} ${name}`);
        break;
      }
      case "ConditionEnded": {
        if (rules.condition(data.condition).isQuiet || data.side === null) break;
        const condition = `${creature({ ...data, side: data.side })}'s ${nameOf(conditions, data.condition)}`;
        add("roll", `${condition} ended`, `${condition} went on`);
        break;
      }
      case "Fainted":
        add("sequel", `a high roll knocked out ${creature(data)}`, `${creature(data)} just held on`);
        break;
    }
  }
  for (const [attack, times] of hits) if (times > 1) add("effect", `${attack} hit ${times} times`);
  return incidents;
}
