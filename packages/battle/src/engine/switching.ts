import { activeAt } from "../state/state.ts";
import { startAbilitiesFreed } from "./abilities.ts";
import { benchOf } from "./choices.ts";
import { releaseOthers } from "./conditions.ts";
import { type Context, Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { checkAnyTime } from "./hit.ts";
import { AT } from "./hook-points.ts";
import { hooksAt, notify, runHook } from "./hooks.ts";
import { declareFaints, isDecided } from "./hp.ts";
import { bySpeed, hooksOfAll } from "./order.ts";
import { TRAIT } from "./traits.ts";
import type { Turn } from "./turn.ts";

/** Effects switch nobody out once this many creatures have come in during one turn. */
export const MAX_ENTRIES = 12;
const REVIVED_SHARE = 1 / 2;

export function sendOutLeads(turn: Turn): void {
  for (const fighter of turn.fighters) {
    const { side, position } = fighter;
    const isPicked = turn.battle.format?.picks !== undefined;
    tellSwitch(
      fighter,
      (isPicked ? side.order[position] : undefined) ?? activeAt(side, position).index,
      false,
    );
  }
  turn.gather();
  enter(turn.fighters);
}

/** Lets those act who wait for a creature to be called back. False if it has fainted of that. */
export function withdraw(fighter: Fighter): boolean {
  if (fighter.isDown || !fighter.isHeardAt(AT.withdrawing)) return true;
  const contexts = hooksAt(AT.withdrawing, fighter, new Occurrence());
  for (const waiting of bySpeed([...new Set(contexts.map(({ user }) => user))]))
    for (const context of contexts) if (context.user === waiting) runHook(context);
  declareFaints(fighter.turn);
  return !fighter.isDown && !isDecided(fighter.turn);
}

export function switchIn(fighter: Fighter, index: number, forced: boolean): void {
  const { turn } = fighter;
  if (!fighter.isDown) {
    notify(AT.leaving, fighter);
    notify(AT.departing, fighter);
    declareFaints(turn);
    releaseOthers(fighter);
    if (turn.areAbilitiesStilled) freeAbilities(fighter);
  }
  tellSwitch(fighter, index, forced);
  turn.gather();
}

/** Those that it has stilled start again while it is still there. */
function freeAbilities(leaving: Fighter): void {
  leaving.isBenched = true;
  leaving.turn.gather();
  startAbilitiesFreed(leaving.turn, leaving);
  leaving.isBenched = false;
}

function tellSwitch(fighter: Fighter, index: number, forced: boolean): void {
  const { turn, seat, active } = fighter;
  const kept = active.pause === "passing" ? passedOnBy(fighter) : null;
  const data = fighter.at({ side: seat, index, forced, kept });
  const disguise = disguiseOf(fighter, index);
  turn.emit({ type: "SwitchedIn", data: disguise === undefined ? data : { ...data, disguise } });
  fighter.replace();
}

function passedOnBy({ turn, active }: Fighter): string[] {
  return active.conditions
    .map(({ id }) => id)
    .filter((id) => !(turn.rules.condition(id).traits & TRAIT["not-passed"]));
}

/** The last of its team that can fight, counting the one that leaves in the place of the one that comes. */
function disguiseOf({ turn, side, position }: Fighter, index: number): number | undefined {
  const ability = side.team[index]?.member.build.ability;
  if (!ability || (turn.rules.ability(ability).traits & TRAIT.disguises) === 0) return undefined;
  if (turn.areAbilitiesStilled) return undefined;
  const behind = side.order.map((each) => (each === index ? side.order[position] : each)).slice(position + 1);
  return behind.findLast((each) => each !== undefined && each !== index && side.team[each]?.hp !== 0);
}

/** Plays what was chosen during a pause. Replacements that were asked for together come in together. */
export function replace(turn: Turn): void {
  for (const fighter of turn.fighters) if (fighter.active.pause === "reviving") revive(fighter);
  const coming = bySpeed(turn.fighters.filter(({ active }) => active.pause !== null));
  for (const fighter of coming)
    if (typeof fighter.active.chosen === "number") switchIn(fighter, fighter.active.chosen, false);
  enter(coming);
}

function revive(fighter: Fighter): void {
  const { turn, seat, side, active } = fighter;
  const index = typeof active.chosen === "number" ? active.chosen : active.index;
  const creature = side.team[index] ?? fighter.creature;
  const form = turn.rules.species(creature.member.build.species).data;
  const asBrought = (form.mega ?? form.on_terastallizing) !== undefined;
  const { stats } = asBrought ? creature.brought : creature.member;
  const hp = Math.max(1, Math.floor(stats.hp * REVIVED_SHARE));
  turn.emit({
    type: "Revived",
    data: fighter.at({ side: seat, index, hp, ...(asBrought && { asBrought }) }),
  });
}

export function dragOut(fighter: Fighter): void {
  const { side, turn } = fighter;
  switchIn(fighter, turn.random.pick(benchOf(side)), true);
  arrive([fighter], hooksOfAll(AT.entering, [fighter]));
}

/** Runs what waits for these fighters to come in. */
export function enter(fighters: readonly Fighter[]): void {
  const first = fighters[0];
  if (first === undefined) return;
  checkAnyTime(first.turn);
  arrive(fighters, hooksOfAll(AT.entering, fighters));
}

function arrive(fighters: readonly Fighter[], contexts: readonly Context[]): void {
  for (const context of contexts) {
    const { turn } = context.user;
    runHook(context);
    declareFaints(turn);
    if (isDecided(turn)) break;
  }
  for (const fighter of fighters) fighter.isArriving = false;
}

export function swapPositions(fighter: Fighter): boolean {
  const { turn, ally, seat } = fighter;
  if (ally === undefined || ally.isDown || fighter.isDown) return false;
  turn.emit({ type: "PositionsSwapped", data: { side: seat } });
  [fighter.position, ally.position] = [ally.position, fighter.position];
  turn.fighters.sort((a, b) => (a.seat === b.seat ? a.position - b.position : 0));
  turn.lineUp();
  turn.gather();
  return true;
}
