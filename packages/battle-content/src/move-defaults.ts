/** What follows from a move's other keys when its author leaves it unsaid. */
import { findEntry } from "@turnlog/core";
import { type Actions, actionFields, type Onset } from "./actions.ts";
import type { BattleContent, Move } from "./content.ts";
import type { Effect } from "./effects.ts";
import { wordsOf } from "./schema-parts.ts";
import { type Category, isOnCreature, type Reach, type Target } from "./words.ts";

const FRIENDLY: readonly Reach[] = ["ally", "user-or-ally", "user-and-ally"];

export function dealsDamage({ power, hooks = [] }: Move): boolean {
  return power !== undefined || hooks.some(({ set }) => set?.power ?? set?.damage);
}

export function categoryOf(move: Move, { types }: Pick<BattleContent, "types">): Category {
  if (move.category !== undefined) return move.category;
  return dealsDamage(move) ? (findEntry(types, move.type)?.category ?? "physical") : "status";
}

export function targetOf(move: Move, content: BattleContent): Target {
  if (categoryOf(move, content) !== "status") return "foe";
  if (move.target !== undefined) return move.target;
  if (move.reach !== undefined) return FRIENDLY.includes(move.reach) ? "user" : "foe";
  const targets = (move.effects ?? []).flatMap((effect) => targetsOf(effect, content));
  return (["foe", "foe-side", "field"] as const).find((target) => targets.includes(target)) ?? "user";
}

/** Nothing for a move that is aimed at no creature but its user. */
export function reachOf(move: Move, content: BattleContent): Reach | undefined {
  const target = targetOf(move, content);
  const isFriendly = move.reach !== undefined && FRIENDLY.includes(move.reach);
  if (target === "foe") return isFriendly ? "one" : (move.reach ?? "one");
  return target === "user" && isFriendly ? move.reach : undefined;
}

function targetsOf(effect: Effect, { conditions }: BattleContent): Target[] {
  return [effect, effect.foe ?? {}].flatMap((actions: Actions) =>
    wordsOf(actionFields).flatMap((key): Target[] => {
      if (actions[key] === undefined) return [];
      const started = key === "inflict" || key === "start" ? actions[key]?.condition : undefined;
      const kind = started === undefined ? "passing" : findEntry(conditions, started)?.kind;
      return [isOnCreature(kind) ? "foe" : kind === "side" ? "foe-side" : "field"];
    }),
  );
}

/** On its subject. */
export function onsetsIn({ inflict, start, inflict_one_of = [] }: Actions): Onset[] {
  return [inflict, start, ...inflict_one_of].flatMap((onset) => onset ?? []);
}

export function conditionsInflictedBy(actions: Actions): string[] {
  return onsetsIn(actions).map(({ condition }) => condition);
}
