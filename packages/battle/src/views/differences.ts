/** What has changed between two views, as events. Since it reads nothing but views, it can give no secret away. */

import { STAGES } from "@turnlog/battle-content";
import { SIDES, type Side } from "@turnlog/core";
import type { Cause, SeatEvent, Subject } from "./seat-event.ts";
import type { BattleView, ConditionView, CreatureView } from "./seat-view.ts";

/** A larger count is a tally, such as the HP of a wish. */
const MOST_LAYERS = 3;

export function subjectAt({ sides }: BattleView, side: Side, index: number): Subject {
  const position = sides[side].positions.findIndex((each) => each.index === index);
  return { side, name: sides[side].team[index]?.name ?? "", position: position < 0 ? null : position };
}

/** Nobody may have come in between the two. `cause` is that of any change of HP. */
export function differencesBetween(before: BattleView, after: BattleView, cause: Cause | null): SeatEvent[] {
  const events = conditionChanges(before.field, after.field, {});
  for (const side of SIDES) {
    const [was, now] = [before.sides[side], after.sides[side]];
    events.push(...conditionChanges(was.conditions, now.conditions, { side }));
    for (const [index, creature] of now.team.entries()) {
      const earlier = was.team[index];
      if (earlier === creature || earlier?.name !== creature.name) continue;
      const isGiven = now.positions.some((each) => each.index === index && each.borrowedAbility !== null);
      events.push(...changesOf(subjectAt(after, side, index), earlier, creature, { cause, isGiven }));
    }
  }
  return events;
}

export function changesOf(
  who: Subject,
  was: CreatureView,
  now: CreatureView,
  { cause, isGiven }: { readonly cause: Cause | null; readonly isGiven: boolean },
): SeatEvent[] {
  const events: SeatEvent[] = [];
  const { hp, maxHp, status, item, ability, types, teraType } = now;
  if (hp !== was.hp || maxHp !== was.maxHp)
    events.push({ type: "HpChanged", data: { who, vitals: { hp, maxHp, status }, by: hp - was.hp, cause } });
  if (ability !== null && ability !== was.ability)
    events.push({ type: "AbilityShown", data: { who, ability, given: isGiven } });
  const lost = was.item ?? (was.itemKnown ? null : now.usedItem);
  if (item === null && lost !== null) events.push({ type: "ItemLost", data: { who, item: lost } });
  if (item !== null && item !== was.item) events.push({ type: "ItemShown", data: { who, item } });
  for (const { id: move } of now.moves)
    if (!was.moves.some(({ id }) => id === move)) events.push({ type: "MoveShown", data: { who, move } });
  if (hp === 0) return events;

  if (now.terastallized && !was.terastallized && teraType !== null)
    events.push({ type: "Terastallized", data: { who, type: teraType } });
  else if (now.species === was.species && !isSameList(types, was.types))
    events.push({ type: "TypesChanged", data: { who, types } });
  for (const stat of STAGES) {
    const by = (now.stages[stat] ?? 0) - (was.stages[stat] ?? 0);
    if (by !== 0) events.push({ type: "StageChanged", data: { who, stat, by } });
  }
  events.push(...conditionChanges(was.conditions, now.conditions, { who }));
  return events;
}

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((each, at) => each === other[at]);
}

function isUnchanged(was: ConditionView, now: ConditionView | undefined): boolean {
  return was.id === now?.id && was.position === now.position && was.count === now.count;
}

function conditionChanges(
  before: readonly ConditionView[],
  after: readonly ConditionView[],
  holder: { readonly who?: Subject; readonly side?: Side },
): SeatEvent[] {
  if (before.length === after.length && before.every((each, at) => isUnchanged(each, after[at]))) return [];
  const twinIn = (
    list: readonly ConditionView[],
    { id, position }: ConditionView,
  ): ConditionView | undefined => list.find((each) => each.id === id && each.position === position);
  const told = (type: "ConditionStarted" | "ConditionEnded", { id, move }: ConditionView): SeatEvent => ({
    type,
    data: { ...holder, condition: id, move },
  });
  const timesStarted = (condition: ConditionView): number => {
    const earlier = twinIn(before, condition);
    const count = condition.count ?? 1;
    const layers = holder.side === undefined || count > MOST_LAYERS ? 1 : Math.max(1, count);
    return earlier ? Math.max(0, layers - Math.max(1, earlier.count ?? 1)) : layers;
  };
  return [
    ...before.flatMap((each) => (twinIn(after, each) ? [] : told("ConditionEnded", each))),
    ...after.flatMap((each) =>
      Array.from({ length: timesStarted(each) }, () => told("ConditionStarted", each)),
    ),
  ];
}
