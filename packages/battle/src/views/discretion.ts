/**
 * The log records each ability and item that takes effect, but players are not told of them all. As in Showdown,
 * nobody sees what lengthened a condition, barred a choice, added a side effect, turned one away, or healed a
 * creature on its way out. A hook that has words of its own is always told.
 */

import type { BattleContent, HolderData, Hook } from "@turnlog/battle-content";
import { findEntry, type Side } from "@turnlog/core";
import type { Source } from "../state/events.ts";
import {
  type Battle,
  type ConditionState,
  type Creature,
  REVEALED,
  SHOWN,
  SHOWN_UNHURT,
  sideOf,
  wasJustHit,
} from "../state/state.ts";

type Held = keyof typeof SHOWN;

const UNSEEN_TRIGGERS: readonly Hook["when"][] = ["inflicting", "switching", "choosing", "side-effect"];
const GUARDING_TRIGGERS: readonly Hook["when"][] = ["receiving", "stage-changing"];
/** A guard may also cure, or change an attack before it lands. */
const BESIDE_A_GUARD: readonly Hook["when"][] = ["any-time", "attacking", "defending", "targeted"];

function dataOf(kind: Source["kind"], id: string | null, content: BattleContent): HolderData | undefined {
  if (id === null) return undefined;
  if (kind === "ability") return findEntry(content.abilities, id);
  return kind === "item" ? findEntry(content.items, id) : undefined;
}

function worksUnseen({ hooks = [], immune_to, traits }: HolderData = {}): boolean {
  const isUnseen = ({ when, say, heal }: Hook): boolean =>
    say === undefined && (UNSEEN_TRIGGERS.includes(when) || (when === "leaving" && heal !== undefined));
  return hooks.length > 0 && hooks.every(isUnseen) && !immune_to && !traits?.includes("airborne");
}

/** All that it can do after a hit is to keep a condition or a change of stats away. */
function onlyGuards({ hooks = [], immune_to }: HolderData = {}): boolean {
  const guards = ({ when, block }: Hook): boolean => block === true && GUARDING_TRIGGERS.includes(when);
  const fits = (hook: Hook): boolean =>
    hook.say === undefined && (guards(hook) || BESIDE_A_GUARD.includes(hook.when));
  return (immune_to !== undefined || hooks.some(guards)) && hooks.every(fits);
}

/** Whether players are not told that this source of a side's takes effect now. */
export function goesUnseen(
  { kind, id }: Source,
  battle: Battle,
  side: Side,
  content: BattleContent,
  position = 0,
): boolean {
  const data = dataOf(kind, id, content);
  return worksUnseen(data) || (wasJustHit(battle, side, position) && onlyGuards(data));
}

function heldBy({ item, member }: Creature, kind: Held, content: BattleContent): HolderData | undefined {
  return dataOf(kind, kind === "item" ? item : member.build.ability, content);
}

/** Whether the other side knows a creature's own ability, or its item. */
export function isKnown(creature: Creature, kind: Held, content: BattleContent): boolean {
  const { shown } = creature;
  if (shown & REVEALED[kind]) return true;
  if (!(shown & SHOWN[kind])) return false;
  const data = heldBy(creature, kind, content);
  return !worksUnseen(data) && ((shown & SHOWN_UNHURT[kind]) !== 0 || !onlyGuards(data));
}

function unseenAtWork(creature: Creature, kind: Held, content: BattleContent): readonly Hook[] {
  const isAtWork = creature.shown & SHOWN[kind] && !isKnown(creature, kind, content);
  return (isAtWork && heldBy(creature, kind, content)?.hooks) || [];
}

function unseenHooksOf(creature: Creature, content: BattleContent): Hook[] {
  return [...unseenAtWork(creature, "ability", content), ...unseenAtWork(creature, "item", content)];
}

/** The HP that the other side last saw a creature on the bench have. */
export function hpLastSeen(creature: Creature, content: BattleContent): number {
  const { hp, lastHealed } = creature;
  const healedUnseen =
    lastHealed > 0 && unseenHooksOf(creature, content).some(({ when }) => when === "leaving");
  return healedUnseen ? hp - lastHealed : hp;
}

/** How many turns more than `usual` a condition lasts, for a cause that only its starter's side knows. */
export function turnsAddedUnseen(
  { by, from, since, until }: ConditionState,
  usual: number,
  battle: Battle,
  content: BattleContent,
): number {
  const starter = sideOf(battle, by).team[from];
  if (starter === undefined || until === null) return 0;
  // The turn in which it started counts, unless that was already ending.
  const fits = (turns: number): boolean => until - since === turns - 1 || until - since === turns;
  const turns = unseenHooksOf(starter, content)
    .flatMap(({ set }) => set?.turns ?? [])
    .find(fits);
  return (turns ?? usual) - usual;
}
