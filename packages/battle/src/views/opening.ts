/** Between a battle's start and its leads coming in, the state has not yet said who they are or seem to be. */
import type { Rulebook } from "../engine/rules.ts";
import { sendOutLeads } from "../engine/switching.ts";
import { Turn } from "../engine/turn.ts";
import { draftOf } from "../state/drafts.ts";
import { evolveBattle } from "../state/evolve.ts";
import { type Battle, isInPreview } from "../state/state.ts";
import { UNLUCKY } from "./forecast.ts";

export function awaitsLeads(battle: Battle): boolean {
  return battle.turn === 0 && battle.entries < leadsIn(battle);
}

function leadsIn({ player, opponent }: Battle): number {
  return player.actives.length + opponent.actives.length;
}

/** The battle to show after any event. A view of it as it is could name a lead that is about to come in disguised. */
export function withLeadsOut(battle: Battle, rules: Rulebook): Battle {
  if (!awaitsLeads(battle) || isInPreview(battle)) return battle;
  const turn = new Turn(draftOf(battle), rules, UNLUCKY);
  sendOutLeads(turn);
  return turn.events
    .filter(({ type }) => type === "SwitchedIn")
    .slice(battle.entries, leadsIn(battle))
    .reduce(evolveBattle, battle);
}
