/** Which events can happen when. The conformance suite holds both `decide` and `evolve` to it. */

export function situationOf(state) {
  const { phase, winner } = state;
  return { player: "fight-won", opponent: "fight-lost" }[winner] ?? phase;
}

export const EVENTS_IN = {
  "at-roster": ["CreationStarted", "HeroRemoved", "MapEntered"],
  "naming-hero": ["HeroNamed"],
  "choosing-class": ["CreationCancelled", "HeroCreated"],
  exploring: ["HeroMoved", "EnemyMet", "LevelGained", "ArtifactFound", "MapWon"],
  "facing-enemy": ["HeroEscaped", "EscapeFailed", "BattleStarted"],
  fighting: ["HitsCounted", "BattleEnded"],
  "fight-won": ["ExperienceGained"],
  "fight-lost": ["HeroDied"],
  "offered-artifact": ["ArtifactAccepted", "ArtifactRejected"],
};
