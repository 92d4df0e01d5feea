/** Which events can happen when. The conformance suite holds both `decide` and `evolve` to it. */

const OF_A_TURN = ["MoveChosen", "MoveMissed", "DamageDealt", "Fainted", "BattleEnded"];

export function situationOf(state) {
  const { phase, trial, campaign, battle } = state;
  if (phase === "naming-trainer" && trial) return "naming-trial-trainer";
  if (phase === "between-battles" && campaign.offered.length > 0) return "offered-move";
  if (!battle || battle.outcome === "undecided") return phase;
  if (phase === "duelling") return "duel-over";
  return battle.outcome === "player" ? "battle-won" : "battle-not-won";
}

export const EVENTS_IN = {
  "naming-trainer": ["TrialStarted", "DuelArranged", "TrainerCreated"],
  "naming-trial-trainer": ["TrainerCreated"],
  "choosing-starter": ["StarterChosen"],
  "naming-creature": ["CreatureNamed"],
  "between-battles": ["ChallengeOffered", "LeaderBeaten", "GameWon"],
  "offered-move": ["MoveForgotten", "MoveLearned", "MoveDeclined", "LeaderBeaten", "GameWon"],
  challenged: ["ChallengeDeclined", "BattleStarted"],
  battling: OF_A_TURN,
  "battle-won": [
    "EffortGained",
    "ExperienceGained",
    "LevelGained",
    "Evolved",
    "MoveLearned",
    "MoveOffered",
    "BattleClosed",
  ],
  "battle-not-won": ["BattleClosed"],
  "duel-arranged": ["BattleStarted"],
  duelling: OF_A_TURN,
  "duel-over": [],
};
