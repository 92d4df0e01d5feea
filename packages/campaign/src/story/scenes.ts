/** How scenes start, and how the player's commands and the ends of battles take them on. */
import { findEntry, NOT_NOW, type Refusal, refuse } from "@turnlog/core";
import type { Item, Trainer } from "../content/content.ts";
import { branchAfter, findScript, type Script, START, VICTORY } from "../content/scripts.ts";
import { checkInBag } from "../world/bag.ts";
import { type BattleResult, challenge, closeIfOver, recover } from "../world/battles.ts";
import { partyOf, toldTo } from "../world/campaign.ts";
import type { WorldCommand } from "../world/commands.ts";
import type { Draft } from "../world/draft.ts";
import { NO_SUCH_CREATURE } from "../world/party.ts";
import { finalOf, peopleAt } from "../world/region.ts";
import { placeOf } from "../world/travel.ts";
import { exchange } from "./exchanges.ts";
import { answersTo, ScenePlayer } from "./scene-player.ts";

type Ruling = Refusal | undefined;

export function playScene(draft: Draft, script: Script): undefined {
  return new ScenePlayer(draft).start(script);
}

export function playArrival(draft: Draft): undefined {
  return new ScenePlayer(draft).enter({ kind: "arrival", id: draft.campaign.place }).play();
}

export function playOpening(draft: Draft): undefined {
  return new ScenePlayer(draft).enter({ kind: "arrival", id: draft.campaign.place }).enter(START).play();
}

export function talk(draft: Draft, id: string): Ruling {
  const { campaign, content } = draft;
  const person = findEntry(content.people ?? [], id);
  if (person === undefined) return refuse(`There is nobody called "${id}".`);
  if (!peopleAt(placeOf(campaign, content), campaign, content).includes(person))
    return refuse(`${person.name} is not here.`);
  return playScene(draft, { kind: "person", id });
}

export function useAlone(draft: Draft, item: Item): Ruling {
  if (item.on_use === undefined) return refuse(`${item.name} cannot be used by itself.`);
  return checkInBag(item, 1, draft.campaign) ?? playScene(draft, { kind: "item", id: item.id });
}

export function approach(draft: Draft, trainer: Trainer): undefined {
  return trainer.on_challenge
    ? playScene(draft, { kind: "challenge", id: trainer.id })
    : challenge(draft, trainer);
}

/** A command for the scene that waits. */
export function goOn(draft: Draft, command: WorldCommand): Ruling {
  const { campaign, content } = draft;
  const awaits = campaign.scene?.awaits;
  const player = new ScenePlayer(draft, command.type === "continue" && command.skip);
  const { step = {} } = player;
  if (command.type === "continue" && awaits === "reading") return player.play();
  if (command.type === "continue" && awaits === "shopping") return player.finishStep().play();
  if (command.type === "answer" && awaits === "answer") {
    const [, answer] = answersTo(step, campaign, content).find(([index]) => index === command.answer) ?? [];
    if (answer === undefined) return refuse("That is not one of the answers.");
    draft.emit({ type: "Answered", data: { text: toldTo(campaign, answer.answer) } });
    return player.finishStep(command.answer).play();
  }
  if (command.type !== "pick-creature" || awaits !== "creature") return NOT_NOW;
  if (command.creature === null) return player.failStep().play();
  const picked = partyOf(campaign).find(({ number }) => number === command.creature);
  return picked
    ? (exchange(draft, step, picked, command.forget) ?? player.finishStep().play())
    : NO_SUCH_CREATURE;
}

/** Call it after any events that may have ended a battle. What follows one may start another. */
export function afterBattles(draft: Draft): undefined {
  while (draft.state.phase === "battling") {
    const player = new ScenePlayer(draft);
    const isFriendly = player.step?.lost !== undefined;
    const result = closeIfOver(draft, isFriendly);
    if (result === undefined) return;
    afterBattle(draft, player, result, isFriendly);
  }
}

function afterBattle(draft: Draft, player: ScenePlayer, result: BattleResult, isFriendly: boolean): void {
  const { campaign, content } = draft;
  const { outcome, isDraw, beaten } = result;
  if (campaign.party.length === 0) {
    player.stop().play();
    draft.emit({ type: "RunLost", data: {} });
    return;
  }
  const branch = player.step && branchAfter(player.step, outcome);
  if (branch) player.finishStep(branch);
  else player.stop();
  if (beaten) player.enter({ kind: "beaten", id: beaten.id });
  if (beaten && beaten.id === finalOf(content) && !campaign.isWon) {
    if (player.isEmpty && !findScript(VICTORY, content)) draft.emit({ type: "GameWon", data: {} });
    else (player.isEmpty ? player.enter(VICTORY) : player).open();
  }
  if (isFriendly) draft.emit({ type: "PartyHealed", data: {} });
  else recover(draft, outcome === "lost" && !isDraw);
  player.play();
}
