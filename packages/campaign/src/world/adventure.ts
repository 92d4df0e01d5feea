/** A campaign's phases, from the title on, and how events move it between them. */
import { type Battle, type BattleEvent, evolveBattle, newBattle } from "@turnlog/battle";
import type { Challenge } from "../content/challenges.ts";
import type { Campaign } from "./campaign.ts";
import {
  aftermathSchemas,
  exploringSchemas,
  gainSchemas,
  isWorldEvent,
  type Trial,
  type WorldEvent,
} from "./events.ts";
import { evolveCampaign, followBattle, newCampaign } from "./evolve.ts";

export type Adventure =
  | { readonly phase: "title"; readonly challenges?: readonly Challenge[] }
  | { readonly phase: "trial-started"; readonly trial: Trial }
  | { readonly phase: "choosing-starter" | "exploring"; readonly campaign: Campaign }
  /** `trainer` is null against a wild creature. */
  | { readonly phase: "challenged"; readonly campaign: Campaign; readonly trainer: string | null }
  /** It stays in this phase until the battle's rewards have been given. */
  | {
      readonly phase: "battling";
      readonly campaign: Campaign;
      readonly trainer: string | null;
      readonly battle: Battle;
    };

export type AdventureEvent = WorldEvent | BattleEvent;

export function evolveAdventure(state: Adventure, event: AdventureEvent): Adventure {
  return isWorldEvent(event) ? inWorld(state, event) : inBattle(state, event);
}

function inBattle(state: Adventure, event: BattleEvent): Adventure {
  if (event.type === "BattleStarted")
    return state.phase === "challenged"
      ? { ...state, phase: "battling", battle: newBattle(event.data) }
      : state;
  if (state.phase !== "battling" || state.battle.result !== null) return state;
  const { trainer, battle } = state;
  const campaign = followBattle(state.campaign, trainer, battle, event);
  return { phase: "battling", campaign, trainer, battle: evolveBattle(battle, event) };
}

function inWorld(state: Adventure, event: WorldEvent): Adventure {
  const { type, data } = event;
  switch (state.phase) {
    case "title":
      if (type === "TrialStarted") return { phase: "trial-started", trial: data };
      if (type === "ChallengesTaken") return { phase: "title", ...data };
      return type === "TrainerCreated"
        ? { phase: "choosing-starter", campaign: newCampaign(data, null, state.challenges) }
        : state;
    case "trial-started":
      return type === "TrainerCreated"
        ? { phase: "choosing-starter", campaign: newCampaign(data, state.trial) }
        : state;
    case "choosing-starter":
      if (type === "ChallengesTaken") return { ...state, campaign: evolveCampaign(state.campaign, event) };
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
