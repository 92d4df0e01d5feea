/** What follows every action: faints, the end of the battle, and creatures that must leave. */
import type { Side } from "@turnlog/core";
import type { DataOf } from "../state/events.ts";
import { benchOf, faintedOf, hasReplacement } from "./choices.ts";
import type { Fighter } from "./fighter.ts";
import { checkAnyTime } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { runHook } from "./hooks.ts";
import { declareFaints, isBeaten, isDecided } from "./hp.ts";
import { hooksOfAll } from "./order.ts";
import { dragOut, enter, MAX_ENTRIES, switchIn, withdraw } from "./switching.ts";
import type { Turn } from "./turn.ts";

/** False if the battle is over, or must wait for a choice. */
export function settle(turn: Turn): boolean {
  const { fighters } = turn;
  for (const fighter of fighters) if (fighter.exit === "random" && canLeave(fighter)) dragOut(fighter);
  turn.setUse(undefined);
  for (const fighter of fighters) if (fighter.isDown && fighter.hp > 0) standUp(fighter);
  declareFaints(turn);
  if (!isDecided(turn)) {
    afterAction(turn);
    checkAnyTime(turn);
    declareFaints(turn);
  }
  for (const fighter of fighters) if (fighter.isCalledBack && canLeave(fighter)) withdraw(fighter);
  if (isDecided(turn)) return end(turn, { winner: winnerOf(turn) });
  let isWaiting = false;
  let isAlone = false;
  for (const fighter of fighters) {
    if (fighter.exit !== "fleeing" || fighter.hp === 0) continue;
    turn.emit({ type: "FleeTried", data: fighter.at({ side: fighter.seat, escaped: true }) });
    return end(turn, { winner: null, how: "fled" });
  }
  for (const fighter of fighters) {
    if (fighter.exit !== undefined && askForSwitch(fighter)) {
      isWaiting = true;
      isAlone ||= fighter.exit === "alone";
    }
    fighter.exit = undefined;
  }
  // After the turn, those who have fainted are replaced together with those who leave.
  if (isWaiting && !isAlone && turn.isEnding && turn.battle.format !== null) replaceFainted(turn);
  return !isWaiting;
}

/** It has been revived where it lay. */
function standUp(fighter: Fighter): void {
  switchIn(fighter, fighter.active.index, false);
  enter([fighter]);
}

function afterAction({ fighters }: Turn): void {
  for (const context of hooksOfAll(AT.afterAction, fighters)) runHook(context);
  for (const fighter of fighters) {
    fighter.freshRises = undefined;
    fighter.hasFreshFall = false;
  }
}

function canLeave({ hp, side, turn }: Fighter): boolean {
  return hp > 0 && turn.battle.entries < MAX_ENTRIES && hasReplacement(side) && !isDecided(turn);
}

function askForSwitch(fighter: Fighter): boolean {
  const { exit, side, hp } = fighter;
  const isDue =
    exit === "reviving" ? hp > 0 && faintedOf(side).length > 0 : exit !== "random" && canLeave(fighter);
  return isDue && requestSwitch(fighter);
}

/** Nothing is asked for if the ally is to get the last creature on the bench. */
function requestSwitch(fighter: Fighter): boolean {
  const { turn, seat, exit, side, ally } = fighter;
  const isAllyAsked = ally?.active.request === "replacement";
  if (exit !== "reviving" && benchOf(side).length <= Number(isAllyAsked)) return false;
  const data = fighter.at({ side: seat, passing: exit === "passing", turnIsOver: turn.isEnding });
  turn.emit({ type: "SwitchRequested", data: exit === "reviving" ? { ...data, reviving: true } : data });
  return true;
}

/** Gives whether anybody was asked. */
export function replaceFainted({ fighters }: Turn): boolean {
  let isWaiting = false;
  for (const fighter of fighters) if (fighter.isDown && requestSwitch(fighter)) isWaiting = true;
  return isWaiting;
}

/** When both sides are out, the last to faint wins. */
function winnerOf(turn: Turn): Side | null {
  const [player, opponent] = [turn.fighter("player"), turn.fighter("opponent")];
  if (isBeaten(player) && isBeaten(opponent)) return turn.lastToFaint?.seat ?? null;
  return isBeaten(player) ? "opponent" : "player";
}

export function end(turn: Turn, ending: DataOf<"BattleEnded">): false {
  turn.emit({ type: "BattleEnded", data: ending });
  return false;
}
