/** The campaign's decider. Each rule either refuses, or emits its events on the draft and gives nothing. */

import { findEntry, NOT_NOW, nameOf, type Refusal, refuse } from "@turnlog/core";
import type { Item } from "./content/content.ts";
import { claimVictory } from "./story/scene-player.ts";
import { afterBattles, approach, goOn, playArrival, playOpening, talk, useAlone } from "./story/scenes.ts";
import { startTrial } from "./trial.ts";
import { buy, checkInBag, checkPurchase, checkSale, checkUse, sell, useItem } from "./world/bag.ts";
import { findWild } from "./world/battles.ts";
import { type Companion, companionAt, hasSeen } from "./world/campaign.ts";
import { canTrackAt } from "./world/challenges.ts";
import type { WorldCommand } from "./world/commands.ts";
import type { Draft } from "./world/draft.ts";
import { chooseStarter, nameTrainer, takeChallenges } from "./world/opening.ts";
import {
  arrange,
  declineOffers,
  hold,
  NO_SUCH_CREATURE,
  recall,
  rename,
  replaceMove,
  swapMoves,
} from "./world/party.ts";
import { isVictoryOwed, nextTrainerAt, wildAt } from "./world/region.ts";
import { go, heal, placeOf } from "./world/travel.ts";

type Ruling = Refusal | undefined;

export function decideInWorld(draft: Draft, command: WorldCommand): Ruling {
  return decideByPhase(draft, command) ?? afterBattles(draft);
}

function decideByPhase(draft: Draft, command: WorldCommand): Ruling {
  const { state } = draft;
  if ((state.phase === "title" || state.phase === "choosing-starter") && command.type === "take-challenges")
    return takeChallenges(draft, command.challenges);
  if (state.phase === "title" && command.type === "start-trial") return startTrial(draft, command);
  if (state.phase === "title" && command.type === "name-trainer") return nameTrainer(draft, command.name);
  if (state.phase === "choosing-starter" && command.type === "choose-starter")
    return chooseStarter(draft, command.species) ?? playOpening(draft);
  if (state.phase !== "exploring" || state.campaign.isLost || state.campaign.party.length === 0)
    return NOT_NOW;
  const {
    scene,
    naming,
    offers: [offer],
  } = state.campaign;
  if (scene) {
    const isTrade = scene.awaits === "shopping" && (command.type === "buy" || command.type === "sell");
    return isTrade ? explore(draft, command) : goOn(draft, command);
  }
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
    const companion = companionAt(campaign, number);
    return companion ? then(companion) : NO_SUCH_CREATURE;
  };
  switch (command.type) {
    case "go":
      return go(draft, command.place) ?? playArrival(draft);
    case "talk":
      return talk(draft, command.person);
    case "heal":
      return heal(draft);
    case "challenge": {
      const next = nextTrainerAt(placeOf(campaign, content), campaign, content);
      if (next?.id === command.trainer)
        return (command.heal ? heal(draft) : undefined) ?? approach(draft, next);
      return refuse(next ? `${next.name} is the next to be fought here.` : "Nobody here is left to fight.");
    }
    case "find-wild":
      return (
        (command.heal ? heal(draft) : undefined) ??
        (command.place === undefined
          ? lookFor(draft, command.species)
          : goAndLookFor(draft, command.place, command.species))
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
      if (command.creature === undefined) return withItem(command.item, (item) => useAlone(draft, item));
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
      return isVictoryOwed(campaign, content) ? claimVictory(draft) : NOT_NOW;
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

/** If anything happens on arriving, the search is left for later. */
function goAndLookFor(draft: Draft, place: string, species: string | undefined): Ruling {
  const refusal = go(draft, place);
  if (refusal) return refusal;
  const { length } = draft.events;
  return playArrival(draft) ?? (draft.events.length > length ? undefined : lookFor(draft, species));
}

/** A species that has been seen can be tracked down where it lives. */
function lookFor(draft: Draft, species: string | undefined): Ruling {
  const { campaign, content } = draft;
  const wild = wildAt(placeOf(campaign, content), campaign, content);
  if (wild.length === 0) return refuse("No wild creatures live here.");
  if (species === undefined) return findWild(draft, wild);
  if (!canTrackAt(campaign.place, campaign))
    return refuse("In a Nuzlocke, what you meet first is left to chance.");
  const sought = hasSeen(campaign, species) ? wild.filter((each) => each.species === species) : [];
  return sought.length > 0
    ? findWild(draft, sought)
    : refuse(`You know of no ${nameOf(content.species, species)} here.`);
}
