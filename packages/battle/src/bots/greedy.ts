import type { Random, Side } from "@turnlog/core";
import { parseChoice } from "../engine/choices.ts";
import type { Rulebook } from "../engine/rules.ts";
import { activeOf, type Battle, type Intent, newStint } from "../state/state.ts";
import { forecast, UNLUCKY } from "../views/forecast.ts";
import { plainBattle } from "../views/imagine.ts";
import type { SeatView } from "../views/seat-view.ts";

/** The move with the most expected damage. It switches only when it must, to whoever would then hit hardest. */
export function greedyChoice(view: SeatView, rules: Rulebook, random: Random): string {
  const battle = plainBattle(view, rules, UNLUCKY);
  const options = view.choices.map((choice) => ({ choice, chosen: parseChoice(choice, rules) }));
  const moves = options.filter(({ chosen }) => typeof chosen === "string");
  const worthOf = (chosen: Intent): number => {
    if (typeof chosen === "string") return expectedDamage(battle, view.seat, chosen, rules);
    return typeof chosen === "number" ? hardestHitOf(battle, view.seat, chosen, rules) : 0;
  };
  const rated = (moves.length > 0 ? moves : options).map(({ choice, chosen }) => ({
    choice,
    worth: worthOf(chosen),
  }));
  const best = Math.max(...rated.map(({ worth }) => worth));
  return random.pick(rated.filter(({ worth }) => worth === best)).choice;
}

function expectedDamage(battle: Battle, seat: Side, move: string, rules: Rulebook): number {
  const { accuracy, damage } = forecast(battle, seat, move, rules);
  return accuracy * damage;
}

function hardestHitOf(battle: Battle, seat: Side, active: number, rules: Rulebook): number {
  const side = { ...battle[seat], active, stint: newStint(battle.turn) };
  const { member, pp } = activeOf(side);
  const usable = member.build.moves.filter((_, slot) => pp[slot] !== 0);
  return Math.max(0, ...usable.map((move) => expectedDamage({ ...battle, [seat]: side }, seat, move, rules)));
}
