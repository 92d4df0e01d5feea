/**
 * Judging at a glance, many thousand times for one choice. These are rules of thumb and not rules: they read
 * powers, types and stats, and know nothing of effects. Search learns the rest by playing.
 */
import type { Random, Side } from "@turnlog/core";
import { canComeIn, switchChoice } from "../battle/choices.ts";
import { TEAM_SIZE } from "../battle/events.ts";
import type { Rulebook } from "../battle/rulebook.ts";
import type { MoveRule, SpeciesRule } from "../battle/rules.ts";
import { activeOf, type Battle, type Creature, type SideState, sideOf } from "../battle/state.ts";
import { USUAL_POWER } from "../teams/random-team.ts";

/** What an attack counts for if it works only now and then, or costs its user's life. */
export const UNRELIABLE = 0.3;
/** In percent. */
const WHIMS = 8;

export function hunch(battle: Battle, seat: Side, rules: Rulebook, random: Random): string | undefined {
  const side = sideOf(battle, seat);
  if (side.request === null) return undefined;
  const foe = activeOf(seat === "player" ? battle.opponent : battle.player);
  if (side.request === "replacement") return switchChoice(bestReplacement(side, foe, rules));
  const user = activeOf(side);
  const moves = side.limits?.moves ?? user.member.build.moves;
  const [own, other] = [rules.species(user.member.build.species), rules.species(foe.member.build.species)];
  const whim = random.chance(WHIMS, 100) ? random.int(0, moves.length - 1) : -1;
  let best = rules.fallback;
  let most = -1;
  for (let slot = 0; slot < moves.length; slot++) {
    const id = moves[slot];
    if (id === undefined || (side.limits === null && user.pp[slot] === 0)) continue;
    const move = rules.move(id);
    if (slot === whim) return move.choice;
    const force = forceOf(move, user, own, foe, other);
    if (force <= most) continue;
    best = move;
    most = force;
  }
  return best.choice;
}

function forceOf(
  move: MoveRule,
  user: Creature,
  own: SpeciesRule,
  foe: Creature,
  other: SpeciesRule,
): number {
  const { category, type } = move;
  if (category === "status") return 0;
  const [mine, theirs] = [user.member.stats, foe.member.stats];
  let force =
    (move.power || USUAL_POWER) * move.accuracy * (move.hits === undefined ? 1 : move.hits.least + 0.5);
  force *=
    category === "physical" ? mine.attack / theirs.defense : mine.special_attack / theirs.special_defense;
  if (move.isUnreliable) force *= UNRELIABLE;
  for (const { index } of other.types) force *= type.against[index] ?? 1;
  return own.types.includes(type) ? 1.5 * force : force;
}

function bestReplacement(side: SideState, foe: Creature, rules: Rulebook): number {
  const other = rules.species(foe.member.build.species);
  let best = 0;
  let most = -1;
  for (const [index, creature] of side.team.entries()) {
    if (!canComeIn(side, index)) continue;
    const own = rules.species(creature.member.build.species);
    for (const id of creature.member.build.moves) {
      const force = forceOf(rules.move(id), creature, own, foe, other);
      if (force <= most) continue;
      best = index;
      most = force;
    }
  }
  return best;
}

/** What counts towards a side's strength, in healthy creatures. */
const WORTH = { alive: 0.35, hp: 0.65, status: 0.2, stage: 0.07, sideCondition: 0.06 };
const STEEPNESS = 1.9;

export function outlook({ player, opponent }: Battle, rules: Rulebook): number {
  const [own, other] = [strengthOf(player, rules), strengthOf(opponent, rules)];
  return 1 / (1 + Math.exp((STEEPNESS * (other - own)) / Math.sqrt(Math.max(0.5, (own + other) / 2))));
}

export function lead({ player, opponent }: Battle, rules: Rulebook): number {
  return Math.tanh((strengthOf(player, rules) - strengthOf(opponent, rules)) / TEAM_SIZE);
}

function strengthOf(side: SideState, rules: Rulebook): number {
  let strength = 0;
  for (const { hp, status, member } of side.team) {
    if (hp > 0)
      strength +=
        (WORTH.alive + (WORTH.hp * hp) / member.stats.hp) * (status === null ? 1 : 1 - WORTH.status);
  }
  const { hp, member } = activeOf(side);
  const { attack, defense, special_attack, special_defense, speed } = side.stint.stages;
  const offense = member.stats.attack > member.stats.special_attack ? attack : special_attack;
  const stages = 1.5 * offense + speed + (defense + special_defense) / 2;
  let factor = 1;
  for (const { id } of side.conditions)
    factor += (rules.condition(id).data.helpful ? 0.5 : -0.5) * WORTH.sideCondition;
  return factor * strength + (WORTH.stage * stages * hp) / member.stats.hp;
}
