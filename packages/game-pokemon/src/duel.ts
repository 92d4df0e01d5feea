import {
  checkStillDefined,
  type Duellist,
  type Duels,
  type Random,
  type Refusal,
  refuse,
  type Side,
} from "@turnlog/core";
import { disagreement, unite } from "./duel-content.ts";
import type { Battle } from "./model/battle.ts";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import type { Event } from "./model/events.ts";
import { campaignOf, type State } from "./model/state.ts";
import { sendOut } from "./rules/creature.ts";
import { playTurn, startBattle } from "./rules/turn.ts";

export const duels: Duels<Content, State, Command> = {
  arrange(first, second) {
    const one = campaignOf(first.state);
    const other = campaignOf(second.state);
    if (!one || !other) return noCreature(one ? second : first);
    const player = sendOut(one.trainer, one.creature, first.content);
    const opponent = sendOut(other.trainer, other.creature, second.content);
    const content = unite(first.content, second.content);
    const disputed = disagreement(player, opponent, [first.content, second.content], content);
    if (disputed !== undefined) {
      return refuse(`The packs of "${first.name}" and "${second.name}" define ${disputed} differently.`);
    }
    return { content, opening: { type: "start-duel", player, opponent, rated: !one.trial && !other.trial } };
  },
};

function noCreature({ name }: Duellist<Content, State>): Refusal {
  return refuse(`The save "${name}" has no creature of its own to duel with.`);
}

export function startDuel(
  { player, opponent, rated }: Extract<Command, { type: "start-duel" }>,
  content: Content,
): Event[] | Refusal {
  return (
    checkStillDefined(
      ["species", content.species, [player.species, opponent.species]],
      ["move", content.moves, [...player.moves, ...opponent.moves]],
    ) ?? [
      { type: "DuelArranged", data: { rated } },
      ...startBattle({ kind: "duel", player, opponent }, content),
    ]
  );
}

export function playDuelTurn(
  battle: Battle,
  chosen: Readonly<Record<Side, string>>,
  content: Content,
  random: Random,
): Event[] | Refusal {
  if (battle.outcome !== "undecided") return refuse("The duel is over.");
  const { player, opponent } = battle.lineup;
  if (!player.moves.includes(chosen.player) || !opponent.moves.includes(chosen.opponent)) {
    return refuse("Each side must choose a move that it knows.");
  }
  return playTurn(battle, chosen, content, random);
}
