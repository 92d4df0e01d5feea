import { evolveBattle } from "./battle/evolve.ts";
import { newBattle } from "./battle/state.ts";
import type { Event } from "./events.ts";
import type { State } from "./state.ts";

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
    case "Forfeited":
    case "Waited":
      return state;
    case "BattleStarted":
      return state.phase === "exhibition-arranged"
        ? { phase: "exhibition", bot: state.bot, battle: newBattle(event.data) }
        : state;
    default:
      return state.phase === "exhibition"
        ? { phase: "exhibition", bot: state.bot, battle: evolveBattle(state.battle, event) }
        : state;
  }
}
