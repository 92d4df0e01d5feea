/** A bot decides on medicine by rule of thumb. Weighing every item for every creature would swamp its thinking. */
import { actionChoice, parseChoice } from "../battle/choices.ts";
import { treat } from "../battle/medicine.ts";
import type { Rulebook } from "../battle/rulebook.ts";
import type { SeatView } from "../battle/seat-view.ts";

/** Shares of max HP. */
const IN_DANGER = 1 / 4;
const WORTH_A_TURN = 1 / 3;

/** The choice of the cheapest medicine that is worth a turn, if the creature that is out needs any. */
export function firstAid({ seat, sides, choices }: SeatView, rules: Rulebook): string | undefined {
  const { bag, team, active } = sides[seat];
  const out = team[active];
  if (!out?.stats || out.hp > IN_DANGER * out.maxHp) return undefined;
  const limits = { stats: out.stats, pp: out.moves.map(({ maxPp }) => maxPp) };
  const health = { hp: out.hp, status: null, pp: limits.pp };
  return bag
    .map(({ item }) => rules.item(item).data)
    .filter((item) => (treat(item, limits, health)?.hp ?? 0) >= out.hp + WORTH_A_TURN * out.maxHp)
    .sort((a, b) => (a.price ?? 0) - (b.price ?? 0))
    .map(({ id }) => actionChoice({ kind: "medicine", item: id, index: active }))
    .find((choice) => choices.includes(choice));
}

/** The view as it would be with no bag and no way to flee. */
export function fightOnly(view: SeatView, rules: Rulebook): SeatView {
  const { player, opponent } = view.sides;
  return {
    ...view,
    choices: view.choices.filter((choice) => typeof parseChoice(choice, rules) !== "object"),
    sides: {
      player: { ...player, bag: [], isWild: false },
      opponent: { ...opponent, bag: [], isWild: false },
    },
  };
}
