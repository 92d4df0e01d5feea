/** The battle's decider: from legal choices to the events up to the next choice. */

import type { Chosen, Random, Side } from "@turnlog/core";
import { draftOf, newBattle } from "../state/drafts.ts";
import type { BattleEvent, DataOf } from "../state/events.ts";
import { record } from "../state/evolve.ts";
import { type Battle, choosingOn, isChoosing, isInPreview, isPaused, sideOf } from "../state/state.ts";
import { isPick, parseMoveChoice, parseOtherChoice } from "./choices.ts";
import { endTurn } from "./end-of-turn.ts";
import { type Fighter, placedAt } from "./fighter.ts";
import { useGimmick } from "./forms.ts";
import { AT } from "./hook-points.ts";
import { listensAt, notify } from "./hooks.ts";
import { limitChoices } from "./limits.ts";
import { tryMove } from "./move.ts";
import { MoveUse } from "./move-use.ts";
import { nextToAct } from "./order.ts";
import type { Rulebook } from "./rules.ts";
import { end, replaceFainted, settle } from "./settle.ts";
import { enter, replace, sendOutLeads, switchIn, withdraw } from "./switching.ts";
import { takeAction } from "./trainer-actions.ts";
import { Turn } from "./turn.ts";

/** A battle that has not ended after this many turns is a draw. */
export const MAX_TURNS = 1000;

export interface Decision {
  readonly events: readonly BattleEvent[];
  /** What folding the events gives. */
  readonly battle: Battle;
}

/** Each side must have a creature with HP left. Without team preview, the first of those lead. */
export function startBattle(start: DataOf<"BattleStarted">, rules: Rulebook, random: Random): Decision {
  const { player, opponent, format } = start;
  const turn = new Turn(newBattle(start), rules, random);
  turn.emit({ type: "BattleStarted", data: format ? { player, opponent, format } : { player, opponent } });
  if (!isInPreview(turn.battle)) open(turn);
  return decisionOf(turn);
}

/** Records choices, which must be legal. Once nobody has anything left to choose, the battle goes on. */
export function decideChoices(battle: Battle, chosen: Chosen, rules: Rulebook, random: Random): Decision {
  const draft = draftOf(battle);
  const events: BattleEvent[] = [];
  if (chosen.player !== undefined) events.push(choiceEvent(draft, "player", chosen.player));
  if (chosen.opponent !== undefined) events.push(choiceEvent(draft, "opponent", chosen.opponent));
  for (const event of events) record(draft, event);
  const { player, opponent } = draft;
  if (isChoosing(player) || isChoosing(opponent)) return { events, battle: draft };
  const turn = new Turn(draft, rules, random, events);
  if (isInPreview(turn.battle)) {
    open(turn);
  } else if (isPaused(player) || isPaused(opponent)) {
    replace(turn);
    if (settle(turn) && playOut(turn, false)) finish(turn);
  } else if (playOut(turn, true)) {
    finish(turn);
  }
  return decisionOf(turn);
}

function decisionOf({ events, battle }: Turn): Decision {
  return { events, battle };
}

function choiceEvent(battle: Battle, side: Side, choice: string): BattleEvent {
  const position = Math.max(0, choosingOn(sideOf(battle, side)));
  if (choice.startsWith("move ")) {
    const { move, target, gimmick } = parseMoveChoice(choice);
    const data: DataOf<"MoveChosen"> = target === undefined ? { side, move } : { side, move, target };
    if (gimmick !== undefined) data.gimmick = gimmick;
    return { type: "MoveChosen", data: placedAt(position, data) };
  }
  const chosen = parseOtherChoice(choice);
  if (typeof chosen === "number") {
    const data = { side, index: chosen };
    return isPick(choice)
      ? { type: "CreaturePicked", data }
      : { type: "SwitchChosen", data: placedAt(position, data) };
  }
  if (chosen.kind === "flee") return { type: "FleeChosen", data: placedAt(position, { side }) };
  const { item } = chosen;
  if (chosen.kind === "ball") return { type: "BallChosen", data: placedAt(position, { side, item }) };
  return { type: "MedicineChosen", data: placedAt(position, { side, item, index: chosen.index }) };
}

function open(turn: Turn): void {
  sendOutLeads(turn);
  if (settle(turn)) finish(turn);
}

/** Plays what is left of the turn. False if it had to stop, for a replacement or for good. */
function playOut(turn: Turn, isFresh: boolean): boolean {
  if (turn.isEnding) return true;
  if (isFresh) for (const fighter of turn.fighters) ready(fighter);
  for (let next = nextToAct(turn, isFresh); next; next = nextToAct(turn, false)) if (!act(next)) return false;
  endTurn(turn);
  return settle(turn);
}

function ready(fighter: Fighter): void {
  const { turn, active } = fighter;
  const move = typeof active.chosen === "string" ? turn.rules.move(active.chosen) : undefined;
  if (move === undefined || !(listensAt(move.holder, AT.readying) || fighter.isHeardAt(AT.readying))) return;
  turn.setUse(new MoveUse(move, fighter, fighter.aimedAs(active.target)));
  notify(AT.readying, fighter);
  turn.setUse(undefined);
}

function act(fighter: Fighter): boolean {
  const { turn } = fighter;
  const { chosen, gimmick } = fighter.active;
  if (typeof chosen === "string") {
    if (gimmick === null) tryMove(fighter, turn.rules.move(chosen));
    else useGimmick(fighter, gimmick);
  } else if (typeof chosen === "number") {
    if (withdraw(fighter)) {
      switchIn(fighter, chosen, false);
      enter([fighter]);
    }
  } else if (chosen !== null) {
    const ending = takeAction(fighter, chosen);
    if (ending) return end(turn, ending);
  }
  return settle(turn);
}

/** Asks for the fainted to be replaced, or else starts the next turn. */
function finish(turn: Turn): void {
  if (replaceFainted(turn)) return;
  if (turn.number >= MAX_TURNS) return void end(turn, { winner: null });
  turn.emit({ type: "TurnStarted", data: { turn: turn.number + 1 } });
  turn.isEnding = false;
  for (const fighter of turn.fighters) if (!fighter.isDown) limitChoices(fighter);
}
