/** Arranging the party, and what its members hold, know and are called. */

import { type Build, movesLearnedUpTo, rulebookOf } from "@turnlog/battle";
import type { Item } from "@turnlog/battle-content";
import { checkName, nameOf, type Refusal, refuse } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { canBeHeld, checkInBag } from "./bag.ts";
import { type Campaign, type Companion, canFight, companionAt, type Offer, type Swap } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import { learn } from "./growth.ts";

export const NO_SUCH_CREATURE: Refusal = refuse("You have no such creature.");

export function checkParty(party: readonly number[], campaign: Campaign): Refusal | undefined {
  const members = party.flatMap((number) => companionAt(campaign, number) ?? []);
  if (members.length < party.length) return NO_SUCH_CREATURE;
  return members.some(canFight) ? undefined : refuse("Somebody in the party must be able to fight.");
}

export function arrange(draft: Draft, party: number[]): Refusal | undefined {
  return checkParty(party, draft.campaign) ?? draft.emit({ type: "PartyArranged", data: { party } });
}

/** With no item, it gives back the one that it holds. */
export function hold(draft: Draft, { number: creature, build }: Companion, item?: Item): Refusal | undefined {
  if (item === undefined && build.item === null) return refuse(`${build.name} holds nothing.`);
  if (item && !canBeHeld(item)) return refuse(`Holding ${item.name} would do nothing.`);
  const refusal = item && checkInBag(item, 1, draft.campaign);
  return refusal ?? draft.emit({ type: "HeldItemChanged", data: { creature, item: item?.id ?? null } });
}

/** Any move of its level or below can be had back, so that no answer about a move is ever regretted. */
export function movesToRecall({ species, level, moves }: Build, content: Content): string[] {
  const learned = movesLearnedUpTo(level, rulebookOf(content).species(species).data, content);
  return learned.filter((move) => !moves.includes(move));
}

export function recall(draft: Draft, { number, build }: Companion, move: string): Refusal | undefined {
  const { content } = draft;
  if (movesToRecall(build, content).includes(move)) return learn(draft, number, move);
  return refuse(`${build.name} has no ${nameOf(content.moves, move)} to recall.`);
}

export function replaceMove(draft: Draft, { creature, move }: Offer, old: string): Refusal | undefined {
  const { name, moves } = draft.companion(creature).build;
  if (!moves.includes(old)) return refuse(`${name} does not know ${nameOf(draft.content.moves, old)}.`);
  draft.emit({ type: "MoveForgotten", data: { creature, move: old } });
  return learn(draft, creature, move);
}

/** Answers every offer at once: those that no swap takes are declined. */
export function swapMoves(draft: Draft, swaps: readonly Swap[]): Refusal | undefined {
  for (const { creature, forget, learn: move } of swaps) {
    const offer = draft.campaign.offers.find((each) => each.creature === creature && each.move === move);
    if (offer === undefined) return refuse(`${nameOf(draft.content.moves, move)} is not on offer.`);
    const refusal = replaceMove(draft, offer, forget);
    if (refusal) return refusal;
  }
  return declineOffers(draft);
}

export function declineOffers(draft: Draft): undefined {
  for (const offer of draft.campaign.offers) draft.emit({ type: "MoveDeclined", data: offer });
}

/** An empty name keeps the one that it has. */
export function rename(draft: Draft, creature: number, given: string): Refusal | undefined {
  const name = given.trim() || draft.companion(creature).build.name;
  return checkName(name) ?? draft.emit({ type: "CreatureNamed", data: { creature, name } });
}
