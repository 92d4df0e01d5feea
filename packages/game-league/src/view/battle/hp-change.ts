import { type Battle, creatureAt, hpInHundredths } from "@turnlog/battle";
import type { Onlooker, Spot } from "@turnlog/core";

/** A change of another's HP as an onlooker sees it: the difference between two readings in hundredths. */
export function changeInPercent(
  battle: Battle,
  { side, position }: Spot,
  hpLeft: number,
  viewer: Onlooker,
): { by: number; left: number } | undefined {
  if (side === viewer) return undefined;
  const { hp, member } = creatureAt(battle[side], position);
  const left = hpInHundredths(hpLeft, member.stats.hp);
  return { by: Math.abs(left - hpInHundredths(hp, member.stats.hp)), left };
}
