/** Who stands where, and whom an onlooker takes them for. */
import { apparentAt, type Battle, type Creature, creatureAt, type DataOf } from "@turnlog/battle";
import { type Onlooker, otherSide, type Side, type Spot } from "@turnlog/core";

/** The first position is left out, as in events. */
export function spotOf(side: Side, position = 0): Spot {
  return position === 0 ? { side } : { side, position };
}

/** Whom the one at `from` means by a choice's number for a target. Without one, it means the one foe. */
export function aimedFrom(from: Spot, aim = 1): Spot {
  return aim > 0 ? spotOf(otherSide(from.side), aim - 1) : spotOf(from.side, -1 - aim);
}

export function seemingAt(battle: Battle, { side, position }: Spot, viewer: Onlooker): Creature {
  return (side === viewer ? creatureAt : apparentAt)(battle[side], position);
}

export function newcomerName(
  battle: Battle,
  { side, index, disguise = index }: DataOf<"SwitchedIn">,
  viewer: Onlooker,
): string | undefined {
  return battle[side].team[side === viewer ? index : disguise]?.member.build.name;
}
