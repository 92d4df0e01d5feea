/** Conditions, abilities and items, in their pack's words where it has any. */

import type { Condition, DataOf } from "@turnlog/battle";
import { activeAt, type ConditionState, findCondition, goesUnseen } from "@turnlog/battle";
import type { Line, Side } from "@turnlog/core";
import { hasLayers, toldCondition } from "./sight.ts";
import { isToldByOutcome, nameOfSource } from "./sources.ts";
import type { Teller } from "./teller.ts";

export function conditionStarted(
  { side, condition: id, by, move }: DataOf<"ConditionStarted">,
  teller: Teller,
): Line[] {
  const condition = toldCondition(id, teller.content);
  if (condition === undefined) return [];
  const usual = `${holderOf(condition, side, teller)} now has ${condition.name}.`;
  const text =
    condition.start_text === undefined
      ? usual
      : teller.fill(condition.start_text, { target: side ?? by, user: by, move });
  return teller.say(text, side === null ? "effect" : "warning");
}

/** Only another layer is news. Other counts are hidden, or told by the condition's own hooks. */
export function conditionChanged(
  { side, condition: id, count }: DataOf<"ConditionChanged">,
  teller: Teller,
): Line[] {
  const condition = toldCondition(id, teller.content);
  if (!condition || !hasLayers(condition) || count <= (stateOf(id, side, teller)?.count ?? count)) return [];
  return teller.say(`${holderOf(condition, side, teller)} now has ${condition.name} ×${count}.`, "warning");
}

export function conditionEnded({ side, condition: id }: DataOf<"ConditionEnded">, teller: Teller): Line[] {
  const condition = toldCondition(id, teller.content);
  if (condition === undefined) return [];
  const { name, end_text: text } = condition;
  if (text === undefined) return teller.say(`${holderOf(condition, side, teller)} no longer has ${name}.`);
  const { by = side ?? "player", move } = stateOf(id, side, teller) ?? {};
  return teller.say(teller.fill(text, { target: side ?? by, user: by, move }));
}

export function effectShown(
  { side, source, target, text, move }: DataOf<"EffectShown">,
  teller: Teller,
): Line[] {
  const { battle, content } = teller;
  if (goesUnseen(source, battle, side, content)) return [];
  const said = text === null ? "" : teller.fill(text, { target, user: side, move });
  const name = nameOfSource(source, content) ?? "";
  const isHeld = (source.kind === "ability" || source.kind === "item") && !isToldByOutcome(source, content);
  const banner = isHeld && !said.includes(name) ? `${teller.who(side)}'s ${name} takes effect.` : "";
  return [...teller.say(banner, "effect"), ...teller.say(said)];
}

function holderOf({ kind }: Condition, side: Side | null, teller: Teller): string {
  if (side === null) return "the field";
  return kind === "side" ? teller.where(side) : teller.who(side);
}

function stateOf(id: string, side: Side | null, teller: Teller): ConditionState | undefined {
  if (side === null) return findCondition(teller.battle.field, id);
  const { conditions } = teller.battle[side];
  const { status } = teller.out(side);
  return findCondition(
    [...(status ? [status] : []), ...activeAt(teller.battle[side]).conditions, ...conditions],
    id,
  );
}
