/** What a view says of one creature, and of conditions. */
import type { Side } from "@turnlog/core";
import { STAGES, type StagedStat } from "../content/words.ts";
import { teraTypeOf } from "../engine/gimmicks.ts";
import type { Rulebook } from "../engine/rules.ts";
import { TRAIT } from "../engine/traits.ts";
import { impressionUnder } from "../state/evolve-guises.ts";
import {
  type Active,
  type Battle,
  type ConditionState,
  type Creature,
  creatureAt,
  type Impression,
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
  const guise = side.actives[position]?.guise;
  const misled = guise ? impressionUnder(side, guise, creatureAt(side, position)) : side.impressions[index];
  if (misled && !isOwn) return misled;
  const { member, pp, shown } = named;
  const moves = member.build.moves
    .map((id, slot) => ({ id, pp: pp[slot] ?? 0, maxPp: member.pp[slot] ?? 0 }))
    .filter((_, slot) => isOwn || shown & (1 << slot));
  return { body: named, item: named, ability: named, moves };
}

/** Of whoever goes by the name of the creature at `index`. `position` is -1 on the bench. */
export function creatureView(side: SideState, index: number, position: number, lens: Lens): CreatureView {
  const { isOwn, rules, battle } = lens;
  const named = side.team[index];
  if (named === undefined) throw new RangeError("A side has seen a creature that is not in its team.");
  const active = side.actives[position];
  const { body, item, ability, moves } = impressionOf(side, named, index, position, isOwn);
  const { build } = named.member;
  const { hp, status, lasting, tera, member } = body;
  const itemKnown = isOwn || isKnown(item, "item", rules.content);
  const abilityKnown = isOwn || isKnown(ability, "ability", rules.content);
  const canTerastallize = isOwn && battle.format?.gimmicks?.includes("terastallize");
  const stages: Partial<Record<StagedStat, number>> = {};
  if (active) for (const stat of STAGES) if (active.stages[stat]) stages[stat] = active.stages[stat];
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
    conditions: conditionViews(
      [...(status ? [status] : []), ...lasting, ...(active?.conditions ?? [])],
      lens,
    ),
    // The order of the other side's moves is its own business.
    moves: isOwn ? moves : moves.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    stats: isOwn ? { ...member.stats } : null,
    friendship: isOwn ? build.friendship : null,
  };
}

function typesOf(
  species: string,
  tera: string | undefined,
  active: Active | undefined,
  rules: Rulebook,
): string[] {
  if (tera !== undefined && !rules.type(tera).boostsOnce) return [tera];
  return [...(active?.types ?? rules.species(species).data.types)];
}

export function conditionViews(states: readonly ConditionState[], lens: Lens): ConditionView[] {
  if (states.length === 0) return [];
  const { rules, isOwn, seesDice } = lens;
  return states.flatMap((state) => {
    const { id, by, count, changes, move, byPosition, position } = state;
    const { traits, data, count: start } = rules.condition(id);
    if (traits & TRAIT.secret && !isOwn) return [];
    const showsCount = seesDice || (data.count_from ? isOwn : start.least === start.most);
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
      : { ...view, ...(byPosition && { byPosition }), ...(position && { position }) };
  });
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
