import { checkName, findEntry, NOT_NOW, type Random, type Refusal, refuse } from "@turnlog/core";
import { match } from "ts-pattern";
import { playDuelTurn, startDuel } from "./duel.ts";
import type { Command } from "./model/commands.ts";
import type { Content } from "./model/content.ts";
import type { BattleEvent, Event } from "./model/events.ts";
import type { Campaign, In, State } from "./model/state.ts";
import { sendOut } from "./rules/creature.ts";
import { leaderOpponent, nextLeader, trainingOpponent, unbeatenLeaders } from "./rules/opponents.ts";
import { rewardsFor } from "./rules/rewards.ts";
import { starterChosen, startersFor } from "./rules/starters.ts";
import { playTurn, startBattle } from "./rules/turn.ts";
import { startTrial } from "./trial.ts";

type Decision = readonly Event[] | Refusal;

// Phases are told apart by a switch, not by ts-pattern: verifying a log comes through here for every command.
export function decide(state: State, command: Command, content: Content, random: Random): Decision {
  switch (state.phase) {
    case "naming-trainer":
      return open(state, command, content, random);
    case "choosing-starter": {
      if (command.type !== "choose-starter") return NOT_NOW;
      const species = findEntry(startersFor(content), command.species);
      return species
        ? [starterChosen(species, state.trial, content, random)]
        : refuse("That is not a starter.");
    }
    case "naming-creature": {
      if (command.type !== "name-creature") return NOT_NOW;
      const name = command.name === "" ? state.campaign.creature.name : command.name;
      return checkName(name) ?? [{ type: "CreatureNamed", data: { name } }];
    }
    case "between-battles": {
      const [offered] = state.campaign.offered;
      return offered === undefined
        ? seekBattle(state.campaign, command, content, random)
        : settleOffer(state.campaign, offered, command);
    }
    case "challenged":
      if (command.type === "leave") return [{ type: "ChallengeDeclined", data: {} }];
      return command.type === "fight" ? acceptChallenge(state, content) : NOT_NOW;
    case "battling":
      return command.type === "use-move" ? useMove(state, command.move, content, random) : NOT_NOW;
    case "duelling":
      return command.type === "duel-turn" ? playDuelTurn(state.battle, command, content, random) : NOT_NOW;
    case "duel-arranged":
      return NOT_NOW;
  }
}

function open(state: In<"naming-trainer">, command: Command, content: Content, random: Random): Decision {
  if (state.trial !== null && command.type !== "name-trainer") return NOT_NOW;
  return match<Command, Decision>(command)
    .with(
      { type: "name-trainer" },
      ({ name }) => checkName(name) ?? [{ type: "TrainerCreated", data: { name } }],
    )
    .with({ type: "start-trial" }, (trial) => startTrial(trial, content, random))
    .with({ type: "start-duel" }, (duel) => startDuel(duel, content))
    .otherwise(() => NOT_NOW);
}

function seekBattle(campaign: Campaign, command: Command, content: Content, random: Random): Decision {
  if (command.type === "train") {
    const opponent = trainingOpponent(campaign, content, random);
    return [{ type: "ChallengeOffered", data: { leader: null, opponent } }];
  }
  if (command.type !== "challenge-leader") return NOT_NOW;
  const leader = nextLeader(campaign.beaten, content);
  const opponent = leaderOpponent(leader, content, random);
  return [{ type: "ChallengeOffered", data: { leader: leader.id, opponent } }];
}

function settleOffer({ creature }: Campaign, offered: string, command: Command): Decision {
  if (command.type === "decline-move") return [{ type: "MoveDeclined", data: { move: offered } }];
  if (command.type !== "forget-move") return NOT_NOW;
  if (!creature.moves.includes(command.move)) return refuse(`${creature.name} does not know that move.`);
  return [
    { type: "MoveForgotten", data: { move: command.move } },
    { type: "MoveLearned", data: { move: offered } },
  ];
}

function acceptChallenge({ campaign, challenge }: In<"challenged">, content: Content): Decision {
  const kind = challenge.leader === null ? "training" : "leader";
  const player = sendOut(campaign.trainer, campaign.creature, content);
  const events = startBattle({ kind, player, opponent: challenge.opponent }, content);
  return endingOf(events) ? [...events, CLOSED] : events;
}

function useMove(state: In<"battling">, move: string, content: Content, random: Random): Decision {
  const { player, opponent } = state.battle.lineup;
  if (!player.moves.includes(move)) return refuse(`${player.name} does not know that move.`);
  const events = playTurn(
    state.battle,
    { player: move, opponent: random.pick(opponent.moves) },
    content,
    random,
  );
  const ending = endingOf(events);
  if (ending === undefined) return events;
  if (ending.data.winner !== "player") return [...events, CLOSED];
  const rewards = rewardsFor(state.campaign.creature, opponent, content);
  return [...events, ...rewards, CLOSED, ...leaderRewards(state, content)];
}

const CLOSED: Event = { type: "BattleClosed", data: {} };

function endingOf(events: readonly BattleEvent[]): Extract<BattleEvent, { type: "BattleEnded" }> | undefined {
  const last = events.at(-1);
  return last?.type === "BattleEnded" ? last : undefined;
}

/** A rematch gives no second badge, and so no second victory. */
function leaderRewards({ leader, campaign }: In<"battling">, content: Content): Event[] {
  if (leader === null || campaign.beaten.includes(leader)) return [];
  const beaten: Event = { type: "LeaderBeaten", data: { leader } };
  const wasLast = unbeatenLeaders([...campaign.beaten, leader], content).length === 0;
  return wasLast ? [beaten, { type: "GameWon", data: {} }] : [beaten];
}
