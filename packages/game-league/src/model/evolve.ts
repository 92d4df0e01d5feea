import { evolveBattle, newBattle } from "@turnlog/battle";
import { type AdventureEvent, evolveAdventure, isWorldEvent } from "@turnlog/campaign";
import type { Event } from "./events.ts";
import { type Exhibition, isExhibition, type State } from "./state.ts";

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
    default:
      return isExhibition(state) ? inExhibition(state, event) : evolveAdventure(state, event);
  }
}

function inExhibition(state: Exhibition, event: AdventureEvent): Exhibition {
  if (isWorldEvent(event)) return state;
  if (state.phase === "exhibition-arranged" && event.type === "BattleStarted")
    return { phase: "exhibition", bot: state.bot, battle: newBattle(event.data) };
  if (state.phase !== "exhibition") return state;
  return { phase: "exhibition", bot: state.bot, battle: evolveBattle(state.battle, event) };
}
