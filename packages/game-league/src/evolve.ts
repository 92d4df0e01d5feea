import type { BattleEvent } from "./battle/events.ts";
import { evolveBattle } from "./battle/evolve.ts";
import { newBattle } from "./battle/state.ts";
import type { Event } from "./events.ts";
import type { State } from "./state.ts";
import {
  aftermathSchemas,
  exploringSchemas,
  gainSchemas,
  isWorldEvent,
  type WorldEvent,
} from "./world/events.ts";
import { evolveCampaign, followBattle, newCampaign } from "./world/evolve.ts";

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "ExhibitionRequested":
      return state.phase === "title" ? { phase: "exhibition-requested" } : state;
    case "ExhibitionArranged":
      return state.phase === "title" || state.phase === "exhibition-requested"
        ? { phase: "exhibition-arranged", bot: event.data.bot }
        : state;
    case "MatchArranged":
      return state.phase === "title" ? { phase: "exhibition-arranged", bot: null } : state;
    case "TeamDealt":
    case "Forfeited":
    case "Waited":
      return state;
    case "BattleStarted":
      if (state.phase === "challenged") return { ...state, phase: "battling", battle: newBattle(event.data) };
      return state.phase === "exhibition-arranged"
        ? { phase: "exhibition", bot: state.bot, battle: newBattle(event.data) }
        : state;
    default:
      return isWorldEvent(event) ? inWorld(state, event) : inBattle(state, event);
  }
}

function inBattle(state: State, event: BattleEvent): State {
  if (state.phase === "exhibition")
    return { phase: "exhibition", bot: state.bot, battle: evolveBattle(state.battle, event) };
  if (state.phase !== "battling" || state.battle.result !== null) return state;
  const { trainer, battle } = state;
  const campaign = followBattle(state.campaign, trainer, battle, event);
  return { phase: "battling", campaign, trainer, battle: evolveBattle(battle, event) };
}

function inWorld(state: State, event: WorldEvent): State {
  const { type, data } = event;
  switch (state.phase) {
    case "title":
      if (type === "TrialStarted") return { phase: "trial-started", trial: data };
      return type === "TrainerCreated"
        ? { phase: "choosing-starter", campaign: newCampaign(data, null) }
        : state;
    case "trial-started":
      return type === "TrainerCreated"
        ? { phase: "choosing-starter", campaign: newCampaign(data, state.trial) }
        : state;
    case "choosing-starter":
      return type === "StarterChosen"
        ? { phase: "exploring", campaign: evolveCampaign(state.campaign, event) }
        : state;
    case "exploring": {
      if (!(type in exploringSchemas || type in gainSchemas)) return state;
      const campaign = evolveCampaign(state.campaign, event);
      if (type === "WildEncountered") return { phase: "challenged", campaign, trainer: null };
      if (type === "TrainerChallenged") return { phase: "challenged", campaign, trainer: data.trainer };
      return { phase: "exploring", campaign };
    }
    case "battling":
      if (state.battle.result === null || !(type in aftermathSchemas || type in gainSchemas)) return state;
      return type === "BattleClosed"
        ? { phase: "exploring", campaign: evolveCampaign(state.campaign, event) }
        : { ...state, campaign: evolveCampaign(state.campaign, event) };
    default:
      return state;
  }
}
