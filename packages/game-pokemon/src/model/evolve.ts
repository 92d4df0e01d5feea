import { TABLE_LIMIT } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { evolveBattle, openBattle } from "./battle.ts";
import type { Event } from "./events.ts";
import type { Campaign, Creature, In, State } from "./state.ts";

export function evolve(state: State, event: Event): State {
  switch (state.phase) {
    case "naming-trainer":
      return whileNamingTrainer(state, event);
    case "choosing-starter": {
      if (event.type !== "StarterChosen") return state;
      const { trainer, trial } = state;
      return {
        phase: "naming-creature",
        campaign: { trainer, creature: event.data, offered: [], beaten: [], trial },
      };
    }
    case "naming-creature":
      return event.type === "CreatureNamed" ? atMenu(withCreature(state.campaign, event.data)) : state;
    case "between-battles":
      return betweenBattles(state, event);
    case "challenged": {
      const { campaign, challenge } = state;
      if (event.type === "ChallengeDeclined") return atMenu(campaign);
      if (event.type !== "BattleStarted") return state;
      return { phase: "battling", campaign, leader: challenge.leader, battle: openBattle(event.data) };
    }
    case "battling":
      return state.battle.outcome === "undecided" ? inBattle(state, event) : afterBattle(state, event);
    case "duel-arranged":
      if (event.type !== "BattleStarted") return state;
      return { phase: "duelling", rated: state.rated, battle: openBattle(event.data) };
    case "duelling":
      return state.battle.outcome === "undecided" ? inBattle(state, event) : state;
  }
}

function whileNamingTrainer(state: In<"naming-trainer">, event: Event): State {
  const { trial } = state;
  if (event.type === "TrainerCreated") return { phase: "choosing-starter", trainer: event.data.name, trial };
  if (trial !== null) return state;
  if (event.type === "TrialStarted") return { ...state, trial: event.data };
  return event.type === "DuelArranged" ? { phase: "duel-arranged", rated: event.data.rated } : state;
}

function betweenBattles(state: In<"between-battles">, event: Event): State {
  const { campaign } = state;
  if (campaign.offered.length > 0) {
    const settled = withOfferSettled(campaign, event);
    if (settled) return atMenu(settled);
  } else if (event.type === "ChallengeOffered") {
    return { phase: "challenged", campaign, challenge: event.data };
  }
  if (event.type !== "LeaderBeaten") return state;
  return atMenu({ ...campaign, beaten: including(campaign.beaten, event.data.leader) });
}

function withOfferSettled(campaign: Campaign, { type, data }: Event): Campaign | undefined {
  switch (type) {
    case "MoveForgotten":
      return withCreature(campaign, { moves: without(campaign.creature.moves, data.move) });
    case "MoveLearned":
      return withMove({ ...campaign, offered: without(campaign.offered, data.move) }, data.move);
    case "MoveDeclined":
      return { ...campaign, offered: without(campaign.offered, data.move) };
    default:
      return undefined;
  }
}

function inBattle(state: In<"battling" | "duelling">, event: Event): State {
  switch (event.type) {
    case "MoveChosen":
    case "MoveMissed":
    case "DamageDealt":
    case "Fainted":
    case "BattleEnded": {
      const battle = evolveBattle(state.battle, event);
      return battle === state.battle ? state : { ...state, battle };
    }
    default:
      return state;
  }
}

function afterBattle(state: In<"battling">, event: Event): State {
  if (event.type === "BattleClosed") return atMenu(state.campaign);
  const campaign = state.battle.outcome === "player" ? withReward(state.campaign, event) : undefined;
  return campaign ? { ...state, campaign } : state;
}

function withReward(campaign: Campaign, { type, data }: Event): Campaign | undefined {
  switch (type) {
    case "EffortGained":
    case "LevelGained":
      return withCreature(campaign, data);
    case "ExperienceGained":
      return withCreature(campaign, { experience: data.total });
    case "Evolved":
      return withCreature(campaign, { species: data.into, name: data.name, stats: data.stats });
    case "MoveOffered":
      return { ...campaign, offered: including(campaign.offered, data.move) };
    case "MoveLearned":
      return withMove(campaign, data.move);
    default:
      return undefined;
  }
}

function atMenu(campaign: Campaign): State {
  return { phase: "between-battles", campaign };
}

function withCreature(campaign: Campaign, change: Partial<Creature>): Campaign {
  return { ...campaign, creature: { ...campaign.creature, ...change } };
}

function withMove(campaign: Campaign, move: string): Campaign {
  return withCreature(campaign, { moves: including(campaign.creature.moves, move, MOVE_SLOTS) });
}

function without(ids: readonly string[], id: string): string[] {
  return ids.filter((each) => each !== id);
}

/** The rules never repeat an id or overfill a list. A forged log might, and must not fold in quadratic time. */
function including<Ids extends readonly string[]>(
  ids: Ids,
  id: string,
  most: number = TABLE_LIMIT,
): Ids | string[] {
  return ids.length >= most || ids.includes(id) ? ids : [...ids, id];
}
