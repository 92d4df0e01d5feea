/** Conditions, abilities and items, in their pack's words where it has any. */

import { activeAt, type ConditionState, type DataOf, findCondition, goesUnseen } from "@turnlog/battle";
import type { Condition } from "@turnlog/battle-content";
import type { Line, Side } from "@turnlog/core";
import { hasLayers, toldCondition } from "../parts/sight.ts";
import { isToldByOutcome, nameOfSource } from "./sources.ts";
import type { Teller } from "./teller.ts";

export function conditionStarted(data: DataOf<"ConditionStarted">, teller: Teller): Line[] {
  const { side, position, condition: id, by, byPosition, move } = data;
  const user = { side: by, position: byPosition };
  const condition = toldCondition(id, teller.content);
  if (condition === undefined) return [];
  const usual = `${holderOf(condition, data, teller)} now has ${condition.name}.`;
  const text =
    condition.start_text === undefined
      ? usual
      : teller.fill(condition.start_text, { target: side ? { side, position } : user, user, move });
  return teller.say(text, side === null ? "effect" : "warning");
}

/** Only another layer is news. Other counts are hidden, or told by the condition's own hooks. */
export function conditionChanged(data: DataOf<"ConditionChanged">, teller: Teller): Line[] {
  const { condition: id, count } = data;
  const condition = toldCondition(id, teller.content);
  if (!condition || !hasLayers(condition) || count <= (stateOf(id, data, teller)?.count ?? count)) return [];
  return teller.say(`${holderOf(condition, data, teller)} now has ${condition.name} ×${count}.`, "warning");
}

export function conditionEnded(data: DataOf<"ConditionEnded">, teller: Teller): Line[] {
  const { side, position, condition: id } = data;
  const condition = toldCondition(id, teller.content);
  if (condition === undefined) return [];
  const { name, end_text: text, turns } = condition;
  // That something for one turn is over goes without saying.
  if (text === undefined && turns === "1") return [];
  if (text === undefined) return teller.say(`${holderOf(condition, data, teller)} no longer has ${name}.`);
  const { by = side ?? "player", byPosition, move } = stateOf(id, data, teller) ?? {};
  const user = { side: by, position: byPosition };
  return teller.say(teller.fill(text, { target: side ? { side, position } : user, user, move }));
}

export function effectShown(
  { side, position, source, target, targetPosition, foe, text, move }: DataOf<"EffectShown">,
  teller: Teller,
): Line[] {
  const { battle, content } = teller;
  if (goesUnseen(source, battle, side, content, position)) return [];
  const user = { side, position };
  const cast = { target: { side: target, position: targetPosition }, user, foe, move };
  const said = text === null ? "" : teller.fill(text, cast);
  const name = nameOfSource(source, content) ?? "";
  const isHeld = (source.kind === "ability" || source.kind === "item") && !isToldByOutcome(source, content);
  const banner = isHeld && !said.includes(name) ? `${teller.who(user)}'s ${name} takes effect.` : "";
  return [...teller.say(banner, "effect"), ...teller.say(said)];
}

/** Where a condition lies. With no side, that is the field. */
interface Holder {
  readonly side: Side | null;
  readonly position?: number;
}

function holderOf({ kind }: Condition, { side, position }: Holder, teller: Teller): string {
  if (side === null) return "the field";
  return kind === "side" ? teller.where(side) : teller.who({ side, position });
}

function stateOf(id: string, { side, position }: Holder, teller: Teller): ConditionState | undefined {
  if (side === null) return findCondition(teller.battle.field, id);
  const { conditions } = teller.battle[side];
  const { status } = teller.out({ side, position });
  return findCondition(
    [...(status ? [status] : []), ...activeAt(teller.battle[side], position).conditions, ...conditions],
    id,
  );
}
