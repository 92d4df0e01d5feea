/** What a view says of one creature, and of conditions. */

import { STAGES, type StagedStat } from "@turnlog/battle-content";
import type { Side } from "@turnlog/core";
import { teraTypeOf } from "../engine/gimmicks.ts";
import type { Rulebook } from "../engine/rules.ts";
import { TRAIT } from "../engine/traits.ts";
import { copyStats } from "../state/drafts.ts";
import { impressionUnder } from "../state/evolve-guises.ts";
import {
  type Active,
  type Battle,
  type ConditionState,
  type Creature,
  creatureAt,
  type Impression,
  NO_STAGES,
  type SideState,
} from "../state/state.ts";
import { hpLastSeen, isKnown, turnsAddedUnseen } from "./discretion.ts";
import type { ConditionView, CreatureView } from "./seat-view.ts";

/** Who is looking: one seat, somebody who sees only what both have shown, or somebody who sees all. */
export type Viewer = Side | "spectator" | "everything";

export interface Lens {
  readonly battle: Battle;
  readonly rules: Rulebook;
  readonly viewer: Viewer;
  readonly isOwn: boolean;
  /** Even a creature's own trainer does not know how long it will sleep. */
  readonly seesDice: boolean;
}

const HP_SCALE = 100;

/** Rounded up, but full only when it is. */
export function hpInHundredths(hp: number, maxHp: number): number {
  return hp < maxHp ? Math.min(HP_SCALE - 1, Math.ceil((HP_SCALE * hp) / maxHp)) : HP_SCALE;
}

/** The teammate whose name and looks the other side sees at a position. */
export function apparentAt(side: SideState, position = 0): Creature {
  return side.team[side.actives[position]?.guise?.as ?? -1] ?? creatureAt(side, position);
}

function impressionOf(
  side: SideState,
  named: Creature,
  index: number,
  position: number,
  isOwn: boolean,
): Impression {
  const guise = position < 0 ? null : side.actives[position]?.guise;
  const misled = guise ? impressionUnder(side, guise, creatureAt(side, position)) : side.impressions[index];
  if (misled && !isOwn) return misled;
  const { member, pp, shown } = named;
  const all = member.build.moves.map((id, slot) => ({ id, pp: pp[slot] ?? 0, maxPp: member.pp[slot] ?? 0 }));
  const moves = isOwn ? all : all.filter((_, slot) => shown & (1 << slot));
  return { body: named, item: named, ability: named, moves };
}

/** Of whoever goes by the name of the creature at `index`. `position` is -1 on the bench. */
export function creatureView(side: SideState, index: number, position: number, lens: Lens): CreatureView {
  const { isOwn, rules, battle } = lens;
  const named = side.team[index];
  if (named === undefined) throw new RangeError("A side has seen a creature that is not in its team.");
  const active = position < 0 ? undefined : side.actives[position];
  const { body, item, ability, moves } = impressionOf(side, named, index, position, isOwn);
  const { build } = named.member;
  const { hp, status, tera, member } = body;
  const itemKnown = isOwn || isKnown(item, "item", rules.content);
  const abilityKnown = isOwn || isKnown(ability, "ability", rules.content);
  const canTerastallize = isOwn && battle.format?.gimmicks?.includes("terastallize");
  const stages: Partial<Record<StagedStat, number>> = {};
  if (active && active.stages !== NO_STAGES)
    for (const stat of STAGES) if (active.stages[stat]) stages[stat] = active.stages[stat];
  return {
    name: build.name,
    species: build.species,
    level: build.level,
    gender: build.gender,
    types: typesOf(build.species, tera?.type, active, rules),
    teraType: tera?.type ?? (canTerastallize ? teraTypeOf(body, rules) : null),
    terastallized: tera !== null,
    hp: isOwn ? hp : hpInHundredths(hpLastSeen(body, rules.content), member.stats.hp),
    maxHp: isOwn ? member.stats.hp : HP_SCALE,
    item: itemKnown ? item.item : null,
    ability: active?.ability ?? (abilityKnown ? ability.member.build.ability : null),
    itemKnown,
    usedItem: itemKnown ? item.usedItem : null,
    ateBerry: (isOwn || item === body) && body.ateBerry,
    timesHit: isOwn || side.impressions.length === 0 ? body.timesHit : 0,
    status: status?.id ?? null,
    stages,
    conditions: conditionViews(conditionsOf(body, active), lens),
    // The order of the other side's moves is its own business.
    moves: isOwn ? moves : moves.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    stats: isOwn ? copyStats(member.stats) : null,
    friendship: isOwn ? build.friendship : null,
  };
}

function conditionsOf({ status, lasting }: Creature, active: Active | undefined): readonly ConditionState[] {
  const kept = status ? [status, ...lasting] : lasting;
  return active?.conditions.length ? [...kept, ...active.conditions] : kept;
}

function typesOf(
  species: string,
  tera: string | undefined,
  active: Active | undefined,
  rules: Rulebook,
): string[] {
  if (tera !== undefined && !rules.type(tera).boostsOnce) return [tera];
  return active?.types?.slice() ?? rules.species(species).types.map(({ id }) => id);
}

export function conditionViews(states: readonly ConditionState[], lens: Lens): ConditionView[] {
  if (states.length === 0) return [];
  const { rules, isOwn } = lens;
  return states
    .filter(({ id }) => isOwn || (rules.condition(id).traits & TRAIT.secret) === 0)
    .map((state) => conditionView(state, lens));
}

function conditionView(state: ConditionState, lens: Lens): ConditionView {
  const { id, by, count, changes, move, byPosition, position } = state;
  const { countFrom, count: start } = lens.rules.condition(id);
  const showsCount = lens.seesDice || (countFrom ? lens.isOwn : start.least === start.most);
  const view = {
    id,
    by,
    count: showsCount ? count : null,
    changes,
    turnsLeft: turnsLeftOf(state, lens),
    move,
  };
  return byPosition + position === 0
    ? view
    : Object.assign(view, byPosition && { byPosition }, position && { position });
}

function turnsLeftOf(state: ConditionState, { battle, rules, viewer, seesDice }: Lens): number | null {
  const { turns } = rules.condition(state.id);
  if (state.until === null || (!seesDice && turns?.least !== turns?.most)) return null;
  const left = state.until - battle.turn + Number(!battle.turnIsOver);
  if (seesDice || viewer === state.by || turns === undefined) return left;
  // It seems to have its usual length, until it has outlasted that.
  const seemingly = left - turnsAddedUnseen(state, turns.most, battle, rules.content);
  return seemingly > 0 ? seemingly : left;
}
