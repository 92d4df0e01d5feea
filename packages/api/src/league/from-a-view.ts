/** What a bot can work out from its seat's view alone. */
import { damageRange, parseMoveChoice, plainBattle, UNLUCKY } from "@turnlog/battle";
import { diceFor, isObject, TurnlogError } from "@turnlog/core";
import { battleRulesOf } from "@turnlog/game-league";
import { optionsFrom } from "../arguments.ts";
import { imaginedPosition } from "./battle.ts";
import { type LoadedLeague, seedFrom } from "./history.ts";
import type { Battle, DamageRange, SeatView } from "./types.ts";

export function checkView(view: SeatView, who: string): void {
  if (isObject(view) && Array.isArray(view.choices)) return;
  throw new TurnlogError(`${who} needs one seat's view, as in battle.view("player").`);
}

export function damageOf(view: SeatView, choice: string, { rules }: LoadedLeague): DamageRange {
  checkView(view, "damage()");
  if (!view.choices.includes(choice)) throw new TurnlogError(`"${choice}" is not one of the view's choices.`);
  if (!choice.startsWith("move ")) return { min: 0, max: 0 };
  const { move, ...aim } = parseMoveChoice(choice);
  return damageRange(plainBattle(view, rules, UNLUCKY), view.seat, move, rules, {
    ...aim,
    position: view.choosing ?? 0,
  });
}

export function imagine(view: SeatView, given: unknown, loaded: LoadedLeague): Battle {
  checkView(view, "imagine()");
  if (view.phase === "over") throw new TurnlogError("The battle is over, so there is nothing to imagine.");
  const seed = seedFrom(optionsFrom(given, "imagine", ["seed"], '{ seed: "1" }').seed);
  return imaginedPosition(battleRulesOf(loaded.rules).sample(view, diceFor(seed).bot(0)), seed, loaded);
}
