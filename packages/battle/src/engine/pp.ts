import type { Source } from "../state/events.ts";
import type { Fighter } from "./fighter.ts";

/** From its last move. */
export function losePp(fighter: Fighter, lost: number, source: Source): boolean {
  const { creature, active, seat, turn, moves } = fighter;
  const move = active.lastMove;
  const pp = creature.pp[moves.indexOf(move ?? "")];
  if (move === null || !pp) return false;
  turn.emitQuietly({
    type: "PpLost",
    data: fighter.at({ side: seat, source, move, pp: Math.max(0, pp - lost) }),
  });
  return true;
}

/** To every move, or to the first that has run out, or else to the first that is not full. */
export function gainPp(fighter: Fighter, gained: number, toAll: boolean, source: Source): boolean {
  const { pp: left, member } = fighter.creature;
  const neediest = left.includes(0)
    ? left.indexOf(0)
    : left.findIndex((each, slot) => each !== member.pp[slot]);
  if (fighter.hp === 0 || neediest < 0) return false;
  const pp = left.map((each, slot) =>
    toAll || slot === neediest ? Math.min(member.pp[slot] ?? each, each + gained) : each,
  );
  fighter.turn.emit({ type: "PpRestored", data: fighter.at({ side: fighter.seat, source, pp }) });
  return true;
}
