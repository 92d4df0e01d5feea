/** Medicine, balls and fleeing, in words. */

import type { DataOf, Health } from "@turnlog/battle";
import { healthOf, hpInHundredths, positionOf } from "@turnlog/battle";
import type { Content } from "@turnlog/campaign";
import { type Line, line, listWords, nameOf, otherSide, withArticle } from "@turnlog/core";
import type { Teller } from "./teller.ts";

/** By the number of shakes. */
const ESCAPES = [
  "It bursts out at once!",
  "The ball shakes once, and it breaks free!",
  "The ball shakes twice, and it breaks free!",
  "The ball shakes three times... and it breaks free!",
];

/** `regained 20 HP (now 31) and is rid of Burn`. With `maxHp`, HP is told only as a share of that. */
export function remedyOf(before: Health, after: Health, content: Content, maxHp?: number): string {
  const sum = ({ pp }: Health): number => pp.reduce((total, left) => total + left, 0);
  const hp =
    maxHp === undefined
      ? `regained ${after.hp - before.hp} HP (now ${after.hp})`
      : `is back to ${hpInHundredths(after.hp, maxHp)}%`;
  const changes = [
    ...(after.hp > before.hp ? [hp] : []),
    ...(before.status && !after.status
      ? [`is rid of ${nameOf(content.conditions, before.status.condition)}`]
      : []),
    ...(sum(after) > sum(before) ? [`regained ${sum(after) - sum(before)} PP`] : []),
  ];
  return listWords(changes, "and") || "is no better";
}

export function medicineUsed({ side, item, index, health }: DataOf<"MedicineUsed">, teller: Teller): Line[] {
  const { battle, content } = teller;
  const patient = battle[side].team[index];
  if (patient === undefined) return [];
  const { build, stats } = patient.member;
  const position = positionOf(battle[side], index);
  const name = position < 0 ? build.name : teller.nameAt({ side, position });
  const isOwn = teller.isOwn(side);
  const remedy = remedyOf(healthOf(patient, battle.turn), health, content, isOwn ? undefined : stats.hp);
  return [
    line(
      `${isOwn ? "You" : battle[side].trainer} used ${withArticle(nameOf(content.items, item))}!`,
      "strong",
    ),
    ...teller.say(`${teller.called(name, side)} ${remedy}.`, isOwn ? "healing" : "plain"),
  ];
}

export function ballThrown({ side, item, shakes, caught }: DataOf<"BallThrown">, teller: Teller): Line[] {
  const name = teller.nameAt({ side: otherSide(side) });
  return [
    line(`You threw ${withArticle(nameOf(teller.content.items, item))}!`, "strong"),
    caught ? line(`The ball goes still. ${name} is caught!`, "good") : line(ESCAPES[shakes] ?? "", "warning"),
  ];
}

export function fleeTried({ side, position, escaped }: DataOf<"FleeTried">, teller: Teller): Line[] {
  if (teller.battle[side].isWild) return [line(`The wild ${teller.nameAt({ side, position })} fled!`)];
  return [escaped ? line("You got away.") : line("You could not get away!", "warning")];
}
