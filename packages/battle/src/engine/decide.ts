/** The battle's decider: from legal choices to the events up to the next choice. */
import { type Chosen, type Random, SIDES, type Side } from "@turnlog/core";
import type { BattleEvent, DataOf, Lineup } from "../state/events.ts";
import { type Battle, draftOf, newBattle } from "../state/state.ts";
import { hasReplacement, parseChoice } from "./choices.ts";
import { endTurn } from "./end-of-turn.ts";
import type { Fighter } from "./fighter.ts";
import { checkAnyTime } from "./hit.ts";
import { declareFaints, isBeaten, isDecided } from "./hp.ts";
import { limitChoices } from "./limits.ts";
import { tryMove } from "./move.ts";
import { fasterOf, firstToAct } from "./order.ts";
import type { Rulebook } from "./rules.ts";
import { dragOut, enter, MAX_ENTRIES, switchIn } from "./switching.ts";
import { takeAction } from "./trainer-actions.ts";
import { Turn } from "./turn.ts";

/** A battle that has not ended after this many turns is a draw. */
export const MAX_TURNS = 1000;

export interface Decision {
  readonly events: readonly BattleEvent[];
  /** What folding the events gives. */
  readonly battle: Battle;
}

/** Each side must have a creature with HP left, of which the first leads. */
export function startBattle(
  lineups: Readonly<Record<Side, Lineup>>,
  rules: Rulebook,
  random: Random,
): Decision {
  const { player, opponent } = lineups;
  const turn = new Turn(newBattle(lineups), rules, random);
  turn.emit({ type: "BattleStarted", data: { player, opponent } });
  for (const side of SIDES) {
    turn.emit({
      type: "SwitchedIn",
      data: { side, index: turn.battle[side].active, forced: false, kept: null },
    });
  }
  enter(turn.player, turn.opponent);
  if (settle(turn)) finish(turn);
  return decisionOf(turn);
}

/** Records choices, which must be legal. Once nobody has anything left to choose, the battle goes on. */
export function decideChoices(battle: Battle, chosen: Chosen, rules: Rulebook, random: Random): Decision {
  const turn = new Turn(draftOf(battle), rules, random);
  const { player, opponent } = turn;
  if (chosen.player !== undefined) recordChoice(player, chosen.player);
  if (chosen.opponent !== undefined) recordChoice(opponent, chosen.opponent);
  if (player.side.request === null && opponent.side.request === null) {
    const isReplacing = player.stint.isLeaving || opponent.stint.isLeaving;
    if (isReplacing) replace(turn);
    if ((!isReplacing || settle(turn)) && playOut(turn)) finish(turn);
  }
  return decisionOf(turn);
}

function decisionOf({ events, battle }: Turn): Decision {
  return { events, battle };
}

function recordChoice({ turn, seat: side }: Fighter, choice: string): void {
  const chosen = parseChoice(choice, turn.rules);
  if (typeof chosen === "string") turn.emit({ type: "MoveChosen", data: { side, move: chosen } });
  else if (typeof chosen === "number") turn.emit({ type: "SwitchChosen", data: { side, index: chosen } });
  else if (chosen.kind === "flee") turn.emit({ type: "FleeChosen", data: { side } });
  else if (chosen.kind === "ball") turn.emit({ type: "BallChosen", data: { side, item: chosen.item } });
  else turn.emit({ type: "MedicineChosen", data: { side, item: chosen.item, index: chosen.index } });
}

/** Replacements that were asked for together come in together. */
function replace(turn: Turn): void {
  const { player, opponent } = turn;
  const coming = [player, opponent].filter(({ stint }) => stint.isLeaving);
  const [one, other] =
    coming.length === 2 && fasterOf(player, opponent) === opponent ? coming.reverse() : coming;
  for (const fighter of coming)
    if (typeof fighter.side.chosen === "number") switchIn(fighter, fighter.side.chosen, false);
  if (one) enter(one, other);
}

/** Plays what is left of the turn. False if it had to stop, for a replacement or for good. */
function playOut(turn: Turn): boolean {
  if (turn.isEnding) return true;
  const { player, opponent } = turn;
  const first = player.side.chosen !== null && opponent.side.chosen !== null ? firstToAct(turn) : player;
  if (!act(first) || !act(first.foe)) return false;
  endTurn(turn);
  return settle(turn);
}

function act(fighter: Fighter): boolean {
  const { turn } = fighter;
  const { chosen } = fighter.side;
  if (chosen === null) return true;
  if (typeof chosen === "string") {
    tryMove(fighter, turn.rules.move(chosen));
  } else if (typeof chosen === "number") {
    switchIn(fighter, chosen, false);
    enter(fighter);
  } else {
    const ending = takeAction(fighter, chosen);
    if (ending) return end(turn, ending);
  }
  return settle(turn);
}

/** After each action. False if the battle is over, or must wait for a replacement. */
function settle(turn: Turn): boolean {
  const { player, opponent } = turn;
  if (isLeaving(player, true)) dragOut(player);
  if (isLeaving(opponent, true)) dragOut(opponent);
  turn.setUse(undefined);
  declareFaints(turn);
  if (!isDecided(turn)) {
    checkAnyTime(turn);
    declareFaints(turn);
  }
  if (isDecided(turn)) return end(turn, { winner: winnerOf(turn) });
  const fugitive = isFleeing(player) ? player : isFleeing(opponent) ? opponent : undefined;
  if (fugitive) {
    turn.emit({ type: "FleeTried", data: { side: fugitive.seat, escaped: true } });
    return end(turn, { winner: null, how: "fled" });
  }
  const [playerLeaves, opponentLeaves] = [isLeaving(player, false), isLeaving(opponent, false)];
  if (playerLeaves) requestSwitch(player);
  if (opponentLeaves) requestSwitch(opponent);
  player.exit = opponent.exit = undefined;
  return !playerLeaves && !opponentLeaves;
}

function isFleeing({ exit, hp }: Fighter): boolean {
  return exit === "fleeing" && hp > 0;
}

function isLeaving({ exit, hp, side, turn }: Fighter, atRandom: boolean): boolean {
  if (exit === undefined || (exit === "random") !== atRandom) return false;
  return hp > 0 && turn.battle.entries < MAX_ENTRIES && hasReplacement(side) && !isDecided(turn);
}

function requestSwitch({ turn, seat: side, exit }: Fighter): void {
  turn.emit({
    type: "SwitchRequested",
    data: { side, passing: exit === "passing", turnIsOver: turn.isEnding },
  });
}

/** Asks for the fainted to be replaced, or else starts the next turn. */
function finish(turn: Turn): void {
  const { player, opponent } = turn;
  if (player.isDown) requestSwitch(player);
  if (opponent.isDown) requestSwitch(opponent);
  if (player.isDown || opponent.isDown) return;
  if (turn.number >= MAX_TURNS) return void end(turn, { winner: null });
  turn.emit({ type: "TurnStarted", data: { turn: turn.number + 1 } });
  turn.isEnding = false;
  limitChoices(player);
  limitChoices(opponent);
}

/** When both sides are out, the last to faint wins. */
function winnerOf({ player, opponent, lastToFaint }: Turn): Side | null {
  if (isBeaten(player) && isBeaten(opponent)) return lastToFaint?.seat ?? null;
  return isBeaten(player) ? "opponent" : "player";
}

function end(turn: Turn, ending: DataOf<"BattleEnded">): false {
  turn.emit({ type: "BattleEnded", data: ending });
  return false;
}
