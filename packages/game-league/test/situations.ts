/** Which events can happen when. The conformance suite holds both `decide` and `evolve` to it. */
import { battleEventSchemas } from "../src/battle/events.ts";

const OF_A_BATTLE = Object.keys(battleEventSchemas).filter((type) => type !== "BattleStarted");

export function situationOf(state) {
  return state.battle?.result ? `${state.phase}-over` : state.phase;
}

export const EVENTS_IN = {
  title: ["ExhibitionRequested", "MatchArranged", "ExhibitionArranged"],
  "exhibition-requested": ["ExhibitionArranged", "Waited"],
  "exhibition-arranged": ["BattleStarted"],
  exhibition: [...OF_A_BATTLE, "Waited", "Forfeited"],
  "exhibition-over": [],
};
