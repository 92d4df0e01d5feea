/** Entries that do nothing in a battle, which is mostly for want of an effect that an import could not bring over. */
import { isObject } from "@turnlog/core";
import type { Ability, BattleContent, Item, Move, Species } from "./content.ts";
import { dealsDamage } from "./move-defaults.ts";

export const MISSING_NOTE = "(That effect is missing here.)";

/** Whether it does anything beyond hitting and talking. */
export function hasEffect({ effects = [], hooks = [], hits, drain, recoil, charge, delay }: Move): boolean {
  const acts = effects.some(({ say, ...rest }) => Object.keys(rest).length > 0);
  return acts || hooks.length > 0 || (hits ?? drain ?? recoil ?? charge ?? delay) !== undefined;
}

export function isIdleMove(move: Move): boolean {
  return !dealsDamage(move) && !hasEffect(move);
}

/** Some imported packs have no `effect_missing`, and say it only in the description. */
export function hasLostEffect(move: Move): boolean {
  return move.effect_missing ?? (!hasEffect(move) && move.description?.endsWith(MISSING_NOTE) === true);
}

export function hasHeldEffect(holder: Ability | Item): boolean {
  const { hooks, traits, immune_to, overlooks, counts_as, pierces } = holder;
  return [hooks, traits, immune_to, overlooks, counts_as, pierces].some((list) => list?.length);
}

/** One that has no effect of its own may still be what another entry tests for. */
export function isIdleHolder(
  test: "ability" | "item",
  holder: Ability | Item,
  content: BattleContent,
): boolean {
  const testsFor = (value: unknown): boolean => {
    if (Array.isArray(value)) return value.some(testsFor);
    if (!isObject(value)) return false;
    const named = value[test];
    return (Array.isArray(named) && named.includes(holder.id)) || Object.values(value).some(testsFor);
  };
  const { types, moves, conditions, abilities, items } = content;
  const givesForm = ({ mega, needs_item }: Species): boolean =>
    test === "item" && (mega?.item === holder.id || (needs_item?.includes(holder.id) ?? false));
  return (
    !hasHeldEffect(holder) &&
    !content.species.some(givesForm) &&
    !testsFor([types, moves, conditions, abilities, items])
  );
}
