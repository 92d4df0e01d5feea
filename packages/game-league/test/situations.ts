/** Which events can happen when. The conformance suite holds both `decide` and `evolve` to it. */

import { battleEventSchemas } from "../../battle/src/state/events.ts";
import { aftermathSchemas, exploringSchemas, gainSchemas } from "../../campaign/src/world/events.ts";

const OF_A_BATTLE = Object.keys(battleEventSchemas).filter((type) => type !== "BattleStarted");

export function situationOf(state) {
  return state.battle?.result ? `${state.phase}-over` : state.phase;
}

export const EVENTS_IN = {
  title: [
    "ExhibitionRequested",
    "MatchArranged",
    "ExhibitionArranged",
    "TrialStarted",
    "ChallengesTaken",
    "TrainerCreated",
  ],
  "exhibition-requested": ["ExhibitionArranged", "Waited"],
  "exhibition-arranged": ["TeamDealt", "BattleStarted"],
  exhibition: [...OF_A_BATTLE, "Waited", "Forfeited"],
  "exhibition-over": [],
  "trial-started": ["TrainerCreated"],
  "choosing-starter": ["ChallengesTaken", "StarterChosen"],
  exploring: Object.keys({ ...exploringSchemas, ...gainSchemas }),
  challenged: ["BattleStarted"],
  battling: [...OF_A_BATTLE, "Waited"],
  "battling-over": Object.keys({ ...aftermathSchemas, ...gainSchemas }),
};
