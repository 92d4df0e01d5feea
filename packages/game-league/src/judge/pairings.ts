/** The judge sees a battle of two a side as fights between one creature of each. */
import {
  type Battle,
  choosingOn,
  creatureAt,
  FIRST_PAIR,
  type Pairing,
  type SideState,
  sideOf,
} from "@turnlog/battle";
import { otherSide, type Side } from "@turnlog/core";

const ONLY: readonly Pairing[] = [FIRST_PAIR];

/** Where a creature stands or is about to. Never empty. */
function positionsInPlay(side: SideState): number[] {
  const positions = side.actives.flatMap(({ pause }, position) =>
    pause !== null || creatureAt(side, position).hp > 0 ? position : [],
  );
  return positions.length > 0 ? positions : [0];
}

/** The fewest in which every creature that is out takes part. */
export function pairingsIn({ player, opponent }: Battle): readonly Pairing[] {
  if (player.actives.length + opponent.actives.length === 2) return ONLY;
  const [ours, theirs] = [positionsInPlay(player), positionsInPlay(opponent)];
  return (ours.length > theirs.length ? ours : theirs).map((_, place) => ({
    player: ours[place % ours.length] ?? 0,
    opponent: theirs[place % theirs.length] ?? 0,
  }));
}

/** Of the seat's creature that is to choose, with each foe. */
export function pairingsOf(battle: Battle, seat: Side): readonly Pairing[] {
  const own = Math.max(0, choosingOn(sideOf(battle, seat)));
  return positionsInPlay(sideOf(battle, otherSide(seat))).map((other) =>
    seat === "player" ? { player: own, opponent: other } : { player: other, opponent: own },
  );
}
