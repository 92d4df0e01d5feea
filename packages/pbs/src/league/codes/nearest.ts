/** For a code whose own move league-core lacks: the move that comes nearest, and how it falls short. */
export const NEAREST: Readonly<Record<string, readonly [move: string, shortfall: string]>> = {
  AddMoneyGainedFromBattle: ["pay-day", "adds nothing to the prize"],
  UseMoveDependingOnEnvironment: ["nature-power", "heeds a terrain, but not the surroundings"],
};
