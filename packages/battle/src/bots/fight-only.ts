import { parseChoice } from "../engine/choices.ts";
import type { SeatView } from "../views/seat-view.ts";

/** The view as it would be with no bag and no way to flee. */
export function fightOnly(view: SeatView): SeatView {
  const { player, opponent } = view.sides;
  return {
    ...view,
    choices: view.choices.filter((choice) => typeof parseChoice(choice) !== "object"),
    sides: {
      player: { ...player, bag: [], isWild: false },
      opponent: { ...opponent, bag: [], isWild: false },
    },
  };
}
