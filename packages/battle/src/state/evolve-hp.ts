/** The part of the fold that records HP. */
import { altered, copyCreature } from "./drafts.ts";
import type { DataOf } from "./events.ts";
import { activeAt, type CreatureDraft, creatureDraftAt, positionOf, type SideDraft } from "./state.ts";

/** In a single battle, the attacker can only be the one foe. */
const THE_FOE: readonly number[] = [1];

function setHp(creature: CreatureDraft, hp: number): void {
  creature.hp = Math.min(hp, creature.member.stats.hp);
  creature.lastHealed = 0;
}

export function heal(creature: CreatureDraft, { source: { kind }, amount, hpLeft }: DataOf<"Healed">): void {
  setHp(creature, hpLeft);
  if (kind === "ability" || kind === "item") creature.lastHealed = amount;
}

export function dealDamage(
  side: SideDraft,
  { position, by, source, damage, hpLeft, hit }: DataOf<"DamageDealt">,
  turn: number,
): void {
  const active = activeAt(side, position);
  const creature = creatureDraftAt(side, position);
  setHp(creature, hpLeft);
  if (damage > 0 && source.kind !== "cost") active.hurtOn = turn;
  if (hit === null) return;
  creature.timesHit++;
  if (active.hitOn !== turn) active.otherHit = null;
  else if (by !== undefined && by > 0 && active.hitBy !== "status" && active.hitBy !== hit.category)
    active.otherHit = { from: active.hitFrom.findLast((aim) => aim > 0) ?? by, damage: active.hitFor };
  active.hitFrom = by === undefined ? THE_FOE : active.hitOn === turn ? [...active.hitFrom, by] : [by];
  // An ally's hit is nothing to pay back.
  const isAllys = by !== undefined && by < 0;
  if (!isAllys || active.hitOn !== turn) {
    active.hitBy = isAllys ? "status" : hit.category;
    active.hitFor = isAllys ? 0 : damage;
  }
  active.hitOn = turn;
}

/** A copy of its own for one that is on the bench. */
function draftAt(side: SideDraft, index: number): CreatureDraft | undefined {
  const position = positionOf(side, index);
  const creature = side.team[index];
  if (creature === undefined) return undefined;
  const draft = position < 0 ? copyCreature(creature) : creatureDraftAt(side, position);
  side.team[index] = draft;
  return draft;
}

export function useMedicine(side: SideDraft, { index, health }: DataOf<"MedicineUsed">): void {
  const treated = draftAt(side, index);
  if (treated === undefined) return;
  setHp(treated, health.hp);
  treated.pp = health.pp;
  if (health.status === null) treated.status = null;
}

export function revive(side: SideDraft, { position, index, hp, asBrought }: DataOf<"Revived">): void {
  const revived = draftAt(side, index);
  if (revived !== undefined && asBrought) {
    const { brought, member } = revived;
    const build = altered(brought.build, { moves: member.build.moves });
    revived.member = { build, stats: brought.stats, pp: member.pp };
  }
  if (revived !== undefined) setHp(revived, hp);
  const active = activeAt(side, position);
  active.pause = null;
  active.chosen = null;
  if (!side.seen.includes(index)) side.seen = [...side.seen, index];
}
