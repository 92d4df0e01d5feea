import { type Battle, type BattleEvent, eventsFor, findFormat, newBattle, viewOf } from "@turnlog/battle";
import { type GameEvent, type Head, type Onlooker, type Plugin, SIDES } from "@turnlog/core";
import { battleAt, isBattleEvent, rulesAt } from "./league.ts";
import { eventLines, openingLines } from "./lines.ts";
import { lineOf } from "./names.ts";

export function speaksProtocol({ id }: Plugin): boolean {
  return id === "league";
}

/** What an onlooker is told of some whole commits of one battle, which follow `head`. */
export function linesOf(head: Head, all: readonly GameEvent[], onlooker: Onlooker): string[] {
  const rules = rulesAt(head);
  const { content } = rules;
  const events = all.filter(isBattleEvent);
  const [first] = events;
  const isOpening = first?.type === "BattleStarted";
  const battle: Battle | undefined = isOpening ? newBattle(first.data) : battleAt(head);
  if (battle === undefined) return [];
  const view = viewOf(battle, "spectator", rules);
  const later: readonly BattleEvent[] = isOpening ? events.slice(1) : events;
  const sizes = SIDES.map((side) => battle[side].team.length);
  const title = findFormat(content, view.format.id)?.name ?? view.format.id;
  const bringsLeads =
    battle.turn === 0 && battle.entries === 0 && later.some(({ type }) => type === "SwitchedIn");
  return [
    ...(isOpening ? openingLines(view, sizes, title, content) : []),
    ...(bringsLeads ? [lineOf("start")] : []),
    ...eventLines(eventsFor(onlooker, battle, later, rules), view, content),
  ];
}
