/** Which events can happen when. The conformance suite holds both `decide` and `evolve` to it. */

export function situationOf(state) {
  if (state.phase !== "battling") return state.phase;
  const won = state.location === null ? "castle-won" : "battle-won";
  return { undecided: "battling", player: won, opponent: "battle-lost", draw: "battle-drawn" }[
    state.battle.outcome
  ];
}

export const EVENTS_IN = {
  "naming-hero": ["HeroNamed"],
  "choosing-class": ["HeroCreated"],
  travelling: ["LocationReached", "BattleStarted"],
  "at-location": ["LocationReached", "MerchantVisited", "CastleEntered", "BattleStarted"],
  shopping: ["PotionBought", "WeaponBought", "ArmourBought", "ArmourRepaired", "MerchantLeft"],
  battling: [
    "AbilityUsed",
    "PotionDrunk",
    "TurnSkipped",
    "AttackDodged",
    "DamageDealt",
    "ArmourWorn",
    "Healed",
    "ManaRestored",
    "ConditionGained",
    "Fainted",
    "Revived",
    "BattleEnded",
  ],
  "battle-won": ["ExperienceGained", "CoinsGained", "KeyDropped", "LevelGained", "HeroRested"],
  "battle-drawn": ["HeroRested"],
  "battle-lost": ["HeroDied"],
  "castle-won": ["GameWon"],
  over: [],
};
