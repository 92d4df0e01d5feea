/** The part of the fold that records a creature becoming something else, for good or until it leaves. */

import type { Stats } from "@turnlog/formulas";
import { altered } from "./drafts.ts";
import type { DataOf, Member } from "./events.ts";
import {
  activeAt,
  type CreatureDraft,
  creatureDraftAt,
  REVEALED,
  type Resting,
  SHOWN,
  SHOWN_MOVES,
  type SideDraft,
} from "./state.ts";

function restingOf({ resting, member, pp, shown }: CreatureDraft): Resting {
  return resting ?? { member, pp, shown, isTransformed: false };
}

export function changeForm(side: SideDraft, changed: DataOf<"FormChanged">): void {
  const { position, species, stats, lasting, ability, gimmick } = changed;
  const [creature, active] = [creatureDraftAt(side, position), activeAt(side, position)];
  const inForm = ({ build, pp }: Member): Member => ({
    build: altered(build, { species, ability: ability ?? build.ability }),
    stats,
    pp,
  });
  const { resting, member, hp } = creature;
  if (!lasting) creature.resting = restingOf(creature);
  else if (resting) creature.resting = { ...resting, member: inForm(resting.member) };
  creature.member = inForm(member);
  if (hp > 0) creature.hp = Math.max(1, hp + stats.hp - member.stats.hp);
  active.types = null;
  if (ability !== undefined) {
    active.ability = null;
    creature.shown |= SHOWN.ability | REVEALED.ability;
  }
  if (gimmick === undefined) return;
  active.gimmick = null;
  side.gimmicksUsed = [...side.gimmicksUsed, gimmick];
}

export function transform(side: SideDraft, transformed: DataOf<"Transformed">): void {
  const { position, species, stats, moves, pp, timesHit } = transformed;
  const creature = creatureDraftAt(side, position);
  creature.resting = { ...settled(creature), isTransformed: true };
  creature.member = { build: altered(creature.member.build, { species, moves }), stats, pp };
  creature.pp = pp;
  creature.shown &= ~SHOWN_MOVES;
  creature.timesHit = timesHit;
  activeAt(side, position).movesUsed = 0;
}

export function changeStats(creature: CreatureDraft, stats: Stats): void {
  creature.resting = restingOf(creature);
  creature.member = { build: creature.member.build, stats, pp: creature.member.pp };
}

export function replaceMove(
  creature: CreatureDraft,
  { old, move, pp, lasting }: DataOf<"MoveReplaced">,
): void {
  const slot = creature.member.build.moves.indexOf(old);
  if (slot < 0) return;
  const taught = ({ build, stats, pp: most }: Member): Member => ({
    build: altered(build, { moves: build.moves.map((id, at) => (at === slot ? move : id)) }),
    stats,
    pp: most.map((each, at) => (at === slot ? pp : each)),
  });
  if (!lasting) creature.resting = settled(creature);
  else if (creature.resting)
    creature.resting = { ...creature.resting, member: taught(creature.resting.member) };
  creature.member = taught(creature.member);
  creature.pp = creature.pp.map((each, at) => (at === slot ? pp : each));
  creature.shown |= 1 << slot;
}

/** What it would be if it left now. The moves that it has had all along keep the PP that they have. */
export function settled(creature: CreatureDraft): Resting {
  const { member, pp, shown, isTransformed } = restingOf(creature);
  const isOwn = (slot: number): boolean =>
    !isTransformed && creature.member.build.moves[slot] === member.build.moves[slot];
  return {
    member,
    pp: pp.map((before, slot) => (isOwn(slot) ? (creature.pp[slot] ?? before) : before)),
    shown: isTransformed ? (creature.shown & ~SHOWN_MOVES) | (shown & SHOWN_MOVES) : creature.shown,
    isTransformed,
  };
}

export function comeToRest(creature: CreatureDraft): void {
  const { member, pp, shown } = settled(creature);
  creature.member = member;
  creature.hp = Math.min(creature.hp, member.stats.hp);
  creature.pp = pp;
  creature.shown = shown;
  creature.resting = null;
}
