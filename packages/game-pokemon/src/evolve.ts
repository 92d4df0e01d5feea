import { TABLE_LIMIT } from "@turnlog/core";
import { MOVE_SLOTS } from "@turnlog/formulas";
import { evolveBattle, openBattle } from "./battle/battle.ts";
import type { BattleEvent, DataOf, Event } from "./events.ts";
import type { Campaign, Creature, State } from "./state.ts";

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "MoveChosen":
    case "MoveMissed":
    case "DamageDealt":
    case "Fainted":
    case "BattleEnded":
      return withBattleEvent(state, event);
    case "TrialStarted":
      return state.phase === "naming-trainer" ? { ...state, trial: event.data } : state;
    case "DuelArranged":
      return state.phase === "naming-trainer" ? { phase: "duel-arranged", rated: event.data.rated } : state;
    case "TrainerCreated":
      if (state.phase !== "naming-trainer") return state;
      return { phase: "choosing-starter", trainer: event.data.name, trial: state.trial };
    case "StarterChosen": {
      if (state.phase !== "choosing-starter") return state;
      const { trainer, trial } = state;
      return {
        phase: "naming-creature",
        campaign: { trainer, creature: event.data, offered: [], beaten: [], trial },
      };
    }
    case "CreatureNamed":
      return backToMenu(withCreature(state, () => event.data));
    case "ChallengeOffered":
      if (state.phase !== "between-battles") return state;
      return { phase: "challenged", campaign: state.campaign, challenge: event.data };
    case "BattleStarted":
      return withBattleStarted(state, event.data);
    case "ChallengeDeclined":
    case "BattleClosed":
      return backToMenu(state);
    case "EffortGained":
    case "LevelGained":
      return withCreature(state, () => event.data);
    case "ExperienceGained":
      return withCreature(state, () => ({ experience: event.data.total }));
    case "Evolved":
      return withCreature(state, () => ({
        species: event.data.into,
        name: event.data.name,
        stats: event.data.stats,
      }));
    case "MoveOffered":
      return withCampaign(state, ({ offered }) => ({ offered: including(offered, event.data.move) }));
    case "MoveLearned":
      return withCreature(withoutOffer(state, event.data), ({ moves }) => ({
        moves: including(moves, event.data.move, MOVE_SLOTS),
      }));
    case "MoveForgotten":
      return withCreature(state, ({ moves }) => ({
        moves: moves.filter((move) => move !== event.data.move),
      }));
    case "MoveDeclined":
      return withoutOffer(state, event.data);
    case "LeaderBeaten":
      return withCampaign(state, ({ beaten }) => ({ beaten: including(beaten, event.data.leader) }));
    case "GameWon":
      return state;
  }
}

function withBattleStarted(state: State, lineup: DataOf<"BattleStarted">): State {
  const battle = openBattle(lineup);
  if (state.phase === "duel-arranged") return { phase: "duelling", rated: state.rated, battle };
  if (state.phase !== "challenged") return state;
  return { phase: "battling", campaign: state.campaign, leader: state.challenge.leader, battle };
}

function withBattleEvent(state: State, event: BattleEvent): State {
  if (state.phase !== "battling" && state.phase !== "duelling") return state;
  const battle = evolveBattle(state.battle, event);
  return battle === state.battle ? state : { ...state, battle };
}

function withCampaign(state: State, change: (campaign: Campaign) => Partial<Campaign>): State {
  return "campaign" in state
    ? { ...state, campaign: { ...state.campaign, ...change(state.campaign) } }
    : state;
}

function withCreature(state: State, change: (creature: Creature) => Partial<Creature>): State {
  return withCampaign(state, ({ creature }) => ({ creature: { ...creature, ...change(creature) } }));
}

function withoutOffer(state: State, settled: { readonly move: string }): State {
  return withCampaign(state, ({ offered }) => ({ offered: offered.filter((move) => move !== settled.move) }));
}

/** The rules never repeat an id or overfill a list. A forged log might, and must not fold in quadratic time. */
function including<Ids extends readonly string[]>(
  ids: Ids,
  id: string,
  most: number = TABLE_LIMIT,
): Ids | string[] {
  return ids.length >= most || ids.includes(id) ? ids : [...ids, id];
}

function backToMenu(state: State): State {
  return "campaign" in state ? { phase: "between-battles", campaign: state.campaign } : state;
}
