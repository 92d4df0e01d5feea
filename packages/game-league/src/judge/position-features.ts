/** What the judge's network is told of one side. Each figure lies between about -1 and 1. */

import type { ConditionState } from "@turnlog/battle";
import { helpIn, TEAM_SIZE } from "@turnlog/battle";
import { type Assessment, clamp, type SideAssessment } from "./assessment.ts";

/** A condition with no end counts as lasting this many turns, and none as lasting longer. */
const LONG = 5;

export function sideFeatures(assessed: SideAssessment, { battle, rules }: Assessment): number[] {
  const { side, active, team, out, foe, upkeep, isReplacing } = assessed;
  let [hp, wins, mostWins, ailing, entryCosts, healers, boosters] = [0, 0, 0, 0, 0, 0, 0];
  let [leastAnswered, bestSwitch] = [1, -1];
  for (const each of team) {
    hp += each.hp;
    wins += each.wins;
    mostWins = Math.max(mostWins, each.wins);
    leastAnswered = Math.min(leastAnswered, each.answer);
    ailing += each.isAiling ? each.hp : 0;
    entryCosts += each.entryCost;
    healers += each.scout.healing * each.wins;
    boosters += each.scout.boosting * each.hp;
    if (each !== out && (!each.isOut || isReplacing))
      bestSwitch = Math.max(bestSwitch, each.marginOver(foe.out, each.hp - foe.out.wearOn(each)));
  }
  const timeLeft = ({ until }: ConditionState): number =>
    Math.min(LONG, (until ?? Number.POSITIVE_INFINITY) - battle.turn + 1) / LONG;
  let [shelter, ownField] = [0, 0];
  for (const each of side.conditions) if (rules.condition(each.id).data.helpful) shelter += timeLeft(each);
  for (const each of battle.field) if (each.by === assessed.seat) ownField += timeLeft(each);
  const { attack, special_attack, defense, special_defense, speed, accuracy, evasion } = out.stages;
  const offense = out.matchupWith(foe.out).isPhysical ? attack : special_attack;
  const passing = isReplacing ? 0 : helpIn(active.conditions, rules);
  return [
    team.length / TEAM_SIZE,
    team.length / (team.length + foe.team.length) - 0.5,
    Number(team.length === 1),
    hp / TEAM_SIZE,
    hp / (team.length + foe.team.length),
    wins / TEAM_SIZE,
    wins / team.length - 0.5,
    mostWins,
    1 - leastAnswered,
    assessed.teamMargin,
    assessed.strength / TEAM_SIZE,
    (2 * assessed.strength) / (assessed.strength + foe.strength) - 1,
    ailing / 3,
    entryCosts,
    healers,
    boosters / TEAM_SIZE,
    shelter,
    ownField,

    out.hp,
    out.wins,
    1 - out.answer,
    assessed.margin,
    assessed.margin / team.length,
    assessed.order / 2,
    Math.min(1, assessed.damage),
    assessed.knockout,
    assessed.quickKnockout,
    1 - upkeep.acts,
    clamp(4 * upkeep.gain, -1, 1),
    (out.hp * offense) / 3,
    (out.hp * (defense + special_defense)) / 4,
    speed / 3,
    (accuracy + evasion) / 4,
    Math.max(0, passing) / 2,
    Math.max(0, -passing) / 2,
    out.scout.healing * clamp(1 - 2 * foe.damage, 0, 1),
    (out.scout.boosting / 2) * clamp(out.hp - foe.damage, 0, 1),
    bestSwitch,
    Number(active.limits?.canSwitch === false),
    Number(isReplacing),
  ];
}
