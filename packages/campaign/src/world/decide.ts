/** The campaign's decider. Each rule either refuses, or emits its events on the draft and gives nothing. */

import type { Item } from "@turnlog/battle";
import { findEntry, NOT_NOW, nameOf, type Refusal, refuse } from "@turnlog/core";
import { buy, checkInBag, checkPurchase, checkSale, checkUse, sell, useItem } from "./bag.ts";
import { challenge, findWild } from "./battles.ts";
import { type Companion, hasSeen } from "./campaign.ts";
import type { WorldCommand } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { chooseStarter, nameTrainer } from "./opening.ts";
import {
  arrange,
  declineOffers,
  hold,
  NO_SUCH_CREATURE,
  recall,
  rename,
  replaceMove,
  swapMoves,
} from "./party.ts";
import { isVictoryOwed, nextTrainerAt } from "./region.ts";
import { go, heal, placeOf } from "./travel.ts";
import { startTrial } from "./trial.ts";

type Ruling = Refusal | undefined;

export function decideInWorld(draft: Draft, command: WorldCommand): Ruling {
  const { state } = draft;
  if (state.phase === "title" && command.type === "start-trial") return startTrial(draft, command);
  if (state.phase === "title" && command.type === "name-trainer") return nameTrainer(draft, command.name);
  if (state.phase === "choosing-starter" && command.type === "choose-starter")
    return chooseStarter(draft, command.species);
  if (state.phase !== "exploring") return NOT_NOW;
  const {
    naming,
    offers: [offer],
  } = state.campaign;
  if (naming !== null)
    return command.type === "name-creature" ? rename(draft, naming, command.name) : NOT_NOW;
  if (offer === undefined) return explore(draft, command);
  switch (command.type) {
    case "forget-move":
      return replaceMove(draft, offer, command.move);
    case "decline-move":
      return draft.emit({ type: "MoveDeclined", data: offer });
    case "swap-moves":
      return swapMoves(draft, command.swaps);
    default:
      return declineOffers(draft) ?? explore(draft, command);
  }
}

function explore(draft: Draft, command: WorldCommand): Ruling {
  const { campaign, content, rules } = draft;
  const withItem = (id: string, then: (item: Item) => Ruling): Ruling => {
    const item = findEntry(content.items, id);
    return item ? then(item) : refuse(`There is no item "${id}".`);
  };
  const withCreature = (number: number, then: (companion: Companion) => Ruling): Ruling => {
    const companion = campaign.creatures[number];
    return companion ? then(companion) : NO_SUCH_CREATURE;
  };
  switch (command.type) {
    case "go":
      return go(draft, command.place);
    case "heal":
      return heal(draft);
    case "challenge": {
      const next = nextTrainerAt(placeOf(campaign, content), campaign, content);
      if (next?.id === command.trainer)
        return (command.heal ? heal(draft) : undefined) ?? challenge(draft, next);
      return refuse(next ? `${next.name} is the next to be fought here.` : "Nobody here is left to fight.");
    }
    case "find-wild":
      return (
        (command.heal ? heal(draft) : undefined) ??
        (command.place === undefined ? undefined : go(draft, command.place)) ??
        lookFor(draft, command.species)
      );
    case "buy":
      return withItem(
        command.item,
        (item) => checkPurchase(item, command.count, campaign, content) ?? buy(draft, item, command.count),
      );
    case "sell":
      return withItem(
        command.item,
        (item) => checkSale(item, command.count, campaign, content) ?? sell(draft, item, command.count),
      );
    case "use-item":
      return withCreature(command.creature, (one) =>
        withItem(
          command.item,
          (item) => checkInBag(item, 1, campaign) ?? checkUse(item, one, rules) ?? useItem(draft, item, one),
        ),
      );
    case "hold-item":
      return withCreature(command.creature, (one) =>
        command.item === null ? hold(draft, one) : withItem(command.item, (item) => hold(draft, one, item)),
      );
    case "claim-victory":
      return isVictoryOwed(campaign, content) ? draft.emit({ type: "GameWon", data: {} }) : NOT_NOW;
    case "arrange-party":
      return arrange(draft, command.party);
    case "recall-move":
      return withCreature(command.creature, (one) => recall(draft, one, command.move));
    case "start-naming":
      return withCreature(command.creature, ({ number }) =>
        draft.emit({ type: "NamingStarted", data: { creature: number } }),
      );
    default:
      return NOT_NOW;
  }
}

/** A species that has been seen can be tracked down where it lives. */
function lookFor(draft: Draft, species: string | undefined): Ruling {
  const { campaign, content } = draft;
  const { wild = [] } = placeOf(campaign, content);
  if (wild.length === 0) return refuse("No wild creatures live here.");
  if (species === undefined) return findWild(draft, wild);
  const sought = hasSeen(campaign, species) ? wild.filter((each) => each.species === species) : [];
  return sought.length > 0
    ? findWild(draft, sought)
    : refuse(`You know of no ${nameOf(content.species, species)} here.`);
}
