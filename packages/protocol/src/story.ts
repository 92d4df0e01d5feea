import {
  type Battle,
  type BattleEvent,
  eventsFor,
  findFormat,
  isBattleEvent,
  newBattle,
  type Rulebook,
  viewOf,
} from "@turnlog/battle";
import { type GameEvent, type Head, type Onlooker, type Plugin, SIDES } from "@turnlog/core";
import { battleAt, rulesAt } from "./league.ts";
import { eventLines, openingLines } from "./lines.ts";
import { lineOf } from "./names.ts";

export function speaksProtocol({ id }: Plugin): boolean {
  return id === "league";
}

/** What an onlooker is told of some whole commits of one battle, which follow `head`. */
export function linesOf(head: Head, all: readonly GameEvent[], onlooker: Onlooker): string[] {
  const rules = rulesAt(head);
  const events = all.filter(isBattleEvent);
  const [first] = events;
  const isOpening = first?.type === "BattleStarted";
  const battle: Battle | undefined = isOpening ? newBattle(first.data) : battleAt(head);
  if (battle === undefined) return [];
  const later: readonly BattleEvent[] = isOpening ? events.slice(1) : events;
  const bringsLeads =
    battle.turn === 0 && battle.entries === 0 && later.some(({ type }) => type === "SwitchedIn");
  const trainers = { player: battle.player.trainer, opponent: battle.opponent.trainer };
  return [
    ...(isOpening ? introductionTo(battle, rules) : []),
    ...(bringsLeads ? [lineOf("start")] : []),
    ...eventLines(eventsFor(onlooker, battle, later, rules), trainers, rules.content),
  ];
}

function introductionTo(battle: Battle, rules: Rulebook): string[] {
  const view = viewOf(battle, "spectator", rules);
  const sizes = SIDES.map((side) => battle[side].team.length);
  const title = findFormat(rules.content, view.format.id)?.name ?? view.format.id;
  return openingLines(view, sizes, title, rules.content);
}
