/** Using up, losing and gaining held items. */
import type { Actions } from "@turnlog/battle-content";
import type { DataOf } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { blockerAt, notify, runOwnHooks } from "./hooks.ts";
import type { ItemRule } from "./rules.ts";

export function consumeItem(holder: Fighter): boolean {
  const { item } = holder;
  if (item === undefined || holder.hp === 0) return false;
  if (item.data.berry && blockerAt(AT.eating, holder)) return false;
  lose(holder, item.id, item.data.berry ? "eaten" : "used");
  if (item.data.berry) eat(holder, item);
  notify(AT.itemGone, holder);
  return true;
}

export function loseItem(
  owner: Fighter,
  how: NonNullable<Actions["lose_item"]>,
  by: Fighter,
  taker: Fighter,
): boolean {
  const { turn } = owner;
  const [given, taken] = [taker.creature.item, owner.creature.item];
  if (how === "spent" || how === "fed")
    return taken !== null && spend(owner, taken, how === "fed" ? taker : undefined);
  if (how !== "dropped" && taker.hp === 0) return false;
  if (how === "stolen" && given !== null) return false;
  if (taken === null && (how !== "swapped" || given === null)) return false;
  const isMoved = how === "stolen" || how === "swapped";
  if (isBound(taken, owner) || (isMoved && isBound(taken, taker))) return false;
  if (how === "swapped" && (isBound(given, owner) || isBound(given, taker))) return false;
  if (by !== owner && owner.hp > 0 && blockerAt(AT.losingItem, owner)) return false;
  if (taken !== null) takeAway(owner, taken);
  if (how === "swapped" && given !== null) {
    takeAway(taker, given);
    gain(owner, given, null);
  }
  if (taken === null || how === "dropped") return true;
  if (how === "eaten") eat(taker, turn.rules.item(taken));
  else gain(taker, taken, null);
  return true;
}

/** One of its forms depends on the item. */
export function isBound(item: string | null, { creature, turn }: Fighter): boolean {
  return item !== null && turn.rules.species(creature.brought.build.species).boundItems.includes(item);
}

export function regainItem(finder: Fighter, from: Fighter): boolean {
  const { usedItem } = from.creature;
  if (finder.hp === 0 || finder.creature.item !== null || usedItem === null) return false;
  gain(finder, usedItem, from);
  return true;
}

export function eat(eater: Fighter, berry: ItemRule): void {
  eater.turn.emit({ type: "BerryEaten", data: eater.at({ side: eater.seat, item: berry.id }) });
  runOwnHooks(AT.eaten, berry.holder, eater);
  if (eater.ability) runOwnHooks(AT.eaten, eater.ability, eater);
}

function spend(owner: Fighter, item: string, eater: Fighter | undefined): true {
  lose(owner, item, "used");
  if (eater !== undefined && eater.hp > 0) eat(eater, owner.turn.rules.item(item));
  notify(AT.itemGone, owner);
  return true;
}

function takeAway(owner: Fighter, item: string): void {
  lose(owner, item, "taken");
  notify(AT.itemGone, owner);
}

function lose(owner: Fighter, item: string, how: DataOf<"ItemLost">["how"]): void {
  const { turn, seat } = owner;
  turn.emit({ type: "ItemLost", data: owner.at({ side: seat, item, how }) });
  turn.gather();
}

function gain(holder: Fighter, item: string, from: Fighter | null): void {
  const { turn, seat } = holder;
  const data = holder.at({ side: seat, item, regainedFrom: from?.seat ?? null });
  turn.emit({ type: "ItemGained", data: from?.position ? { ...data, fromPosition: from.position } : data });
  turn.gather();
  runOwnHooks(AT.gained, turn.rules.item(item).holder, holder);
  if (holder.item) runOwnHooks(AT.entering, holder.item.holder, holder);
}
