/** Medicine is decided by rule of thumb. Weighing every item for every creature would swamp a bot's thinking. */

import type { Rulebook } from "@turnlog/battle";
import { actionChoice, activeAt, choosingOn, creatureAt, type SideState, treat } from "@turnlog/battle";

/** Shares of max HP. */
const IN_DANGER = 1 / 4;
const WORTH_A_TURN = 1 / 3;

/** The choice of the cheapest medicine that is worth a turn, if the creature that is out needs any. */
export function firstAid(side: SideState, choices: readonly string[], rules: Rulebook): string | undefined {
  const position = Math.max(0, choosingOn(side));
  const { hp, member } = creatureAt(side, position);
  if (hp > IN_DANGER * member.stats.hp) return undefined;
  const health = { hp, status: null, pp: member.pp };
  return side.bag
    .map(({ item }) => rules.item(item).data)
    .filter((item) => (treat(item, member, health)?.hp ?? 0) >= hp + WORTH_A_TURN * member.stats.hp)
    .sort((a, b) => (a.price ?? 0) - (b.price ?? 0))
    .map(({ id }) => actionChoice({ kind: "medicine", item: id, index: activeAt(side, position).index }))
    .find((choice) => choices.includes(choice));
}
