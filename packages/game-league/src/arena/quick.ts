/**
 * The arena's usual policy. It finds out what a move does by trying it for one turn, so it uses a strong status
 * move whatever the author made that of. It is no bot: both sides see the whole position.
 */
import type { Chosen, Random, Side } from "@turnlog/core";
import { choicesOf } from "../battle/choices.ts";
import { decideChoices } from "../battle/decide.ts";
import type { Rulebook } from "../battle/rulebook.ts";
import type { Battle } from "../battle/state.ts";
import { hunch, outlook } from "../bots/glance.ts";

/** A status move is tried in every turn. An attack that looks weaker than another is tried in one turn of these. */
const TURNS_PER_WEAKER_ATTACK = 4;

export function quickChoices(battle: Battle, rules: Rulebook, random: Random): Chosen {
  const player = hunch(battle, "player", rules, random);
  const opponent = hunch(battle, "opponent", rules, random);
  if (battle.player.request !== "action" || battle.opponent.request !== "action") return { player, opponent };

  const outlookAfter = (chosen: Chosen): number =>
    outlook(decideChoices(battle, chosen, rules, random).battle, rules);
  const expected = outlookAfter({ player, opponent });
  const improve = (
    seat: Side,
    first: string | undefined,
    gainOf: (choice: string) => number,
  ): string | undefined => {
    let [best, most] = [first, 0];
    for (const choice of choicesOf(battle, seat, rules)) {
      const move = rules.moveOfferedAs(choice);
      if (move === undefined || choice === first) continue;
      if (move.category !== "status" && !random.chance(1, TURNS_PER_WEAKER_ATTACK)) continue;
      const gain = gainOf(choice);
      if (gain > most) [best, most] = [choice, gain];
    }
    return best;
  };
  return {
    player: improve("player", player, (choice) => outlookAfter({ player: choice, opponent }) - expected),
    opponent: improve(
      "opponent",
      opponent,
      (choice) => expected - outlookAfter({ player, opponent: choice }),
    ),
  };
}
