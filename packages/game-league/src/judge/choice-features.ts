/** What the judge's networks are told of a move, and of a switch. Each figure lies between about -1 and 1. */

import { type Changes, helpIn, type MoveRule, TEAM_SIZE } from "@turnlog/battle";
import type { StagedStat } from "@turnlog/battle-content";
import { type Assessment, type Contender, clamp, knockoutChance, type SideAssessment } from "./assessment.ts";

export function moveFeatures(assessed: SideAssessment, slot: number, { experiments }: Assessment): number[] {
  const { out, foe, moves, attacks, seat } = assessed;
  const [move, attack] = [moves[slot], attacks[slot]];
  if (move === undefined || attack === undefined) throw new RangeError("There is no such move.");
  const matchup = out.matchupWith(foe.out);
  const isStatus = move.category === "status";
  // What a status move does depends much on the position. An attack's side effects seldom do.
  const effects = isStatus ? experiments.effects(seat, move) : matchup.effectsOf(move);
  const { own, foe: theirs } = effects;
  const lands = isStatus || attack.damage > 0 ? attack.accuracy : 0;
  const damage = isStatus ? -effects.foeHp : attack.damage;
  const knockout = knockoutChance(attack, foe.out.hp);
  const first = assessed.firstWith(attack);
  const [isPhysical, isFoePhysical] = [matchup.isPhysical, foe.out.matchupWith(out).isPhysical];
  const inflicts = foe.out.isAiling ? undefined : theirs.status;
  const [well, ailing] = [foe.out.scout.healthy, foe.out.scout.shapeWith(inflicts)];
  const speedGain = rise(own, "speed") - rise(theirs, "speed") + 4 * (1 - ailing.speed / well.speed);
  const offenseGain =
    rise(own, isPhysical ? "attack" : "special_attack") -
    rise(theirs, isPhysical ? "defense" : "special_defense");
  const defenseGain =
    rise(own, isFoePhysical ? "defense" : "special_defense") -
    rise(theirs, isFoePhysical ? "attack" : "special_attack");
  const offense = isPhysical ? out.stages.attack : out.stages.special_attack;
  return [
    Number(isStatus),
    lands * clamp(damage / foe.out.hp, -1, 1),
    lands * clamp(damage, -1, 1),
    clamp((lands * damage) / Math.max(0.01, assessed.damage), -1, 1),
    knockout,
    knockout * first,
    first,
    lands,
    Math.sign(attack.priority),
    sideEffectChance(move) * lands,
    lands * clamp(effects.ownHp, -out.hp, 1 - out.hp),
    Number(effects.faints),
    Number(effects.isSlow),
    (lands * clamp(offenseGain, -3, 3)) / 2,
    (lands * clamp(defenseGain, -3, 3)) / 2,
    (lands * clamp(speedGain, -2, 2) * (assessed.order > 0 ? 0.3 : 1)) / 2,
    (lands * (rise(own, "evasion") - rise(theirs, "accuracy"))) / 2,
    lands * Number(inflicts !== undefined),
    lands * (well.acts - ailing.acts),
    lands * 8 * (well.gain - ailing.gain),
    lands * (1 - ailing.power),
    Number(own.isCured) - Number(own.status !== undefined),
    lands * own.passing,
    lands * -theirs.passing,
    lands * clamp(own.side, -1, 1),
    (lands * -clamp(theirs.side, -1, 1) * (foe.team.length - 1)) / 5,
    Number(effects.changesField),
    lands * Number(own.leaves && assessed.team.length > 1),
    lands * Number(theirs.leaves && foe.team.length > 1),

    out.hp,
    foe.out.hp,
    out.wins,
    offense / 3,
    assessed.margin,
    assessed.knockout,
    Math.min(1, foe.damage),
    foe.knockout * (1 - first),
    foe.knockout,
    1 - foe.upkeep.acts,
    clamp(4 * (assessed.upkeep.gain - foe.upkeep.gain), -1, 1),
    assessed.team.length / TEAM_SIZE,
    foe.team.length / TEAM_SIZE,
  ];
}

function rise({ stages, stagesBefore }: Changes, stat: StagedStat): number {
  return stages === stagesBefore ? 0 : stages[stat] - stagesBefore[stat];
}

function sideEffectChance({ effects }: MoveRule): number {
  let most = 0;
  for (const { chance = 0 } of effects) most = Math.max(most, chance);
  return most / 100;
}

export function switchFeatures(
  assessed: SideAssessment,
  newcomer: Contender,
  assessment: Assessment,
): number[] {
  const { out, foe, active, isReplacing } = assessed;
  // It takes the attack that was meant for the one that leaves.
  const meant = isReplacing ? undefined : foe.moves[foe.hardest];
  const slot = meant ? foe.out.scout.member.build.moves.indexOf(meant.id) : -1;
  const blow = slot < 0 ? undefined : foe.out.matchupWith(newcomer).attacks[slot];
  const edge = foe.out.edgeOver(newcomer, meant?.category === "physical") * foe.upkeep.acts;
  const taken = Math.min(newcomer.hp, blow ? blow.damage * blow.accuracy * edge : 0);
  const { attack, special_attack, defense, special_defense, speed } = out.stages;
  const staying = Number(!isReplacing);
  return [
    Number(isReplacing),
    Number(foe.isReplacing),
    newcomer.hp,
    newcomer.entryCost,
    newcomer.wins,
    taken,
    Number(taken === newcomer.hp),
    newcomer.marginOver(foe.out, newcomer.hp - taken),
    Math.min(1, newcomer.wearOn(foe.out) / foe.out.hp),
    Math.min(1, foe.out.wearOn(newcomer)),
    Math.sign(newcomer.speed - foe.out.speed) / 2,
    newcomer.scout.healing,
    newcomer.scout.boosting / 2,
    foe.out.wins,
    foe.out.hp,

    staying * out.hp,
    staying * out.wins,
    staying * assessed.margin,
    staying * Math.min(1, assessed.damage),
    staying * assessed.quickKnockout,
    staying * Math.min(out.hp, foe.damage),
    staying * foe.quickKnockout,
    (staying * (attack + special_attack + defense + special_defense + speed)) / 4,
    (staying * helpIn(active.conditions, assessment.rules)) / 2,
    staying * clamp(4 * (assessed.upkeep.gain - out.shape.gain), -1, 1),
    assessed.team.length / TEAM_SIZE,
  ];
}
