export { createElo, type Elo } from "./elo.ts";
export { EloError } from "./errors.ts";
export type { Game, Player, RatingChange } from "./players.ts";
export type { EloOptions, EloSettings, KFactorRule, PlayerFacts, Rounding } from "./settings.ts";
export { expectedScore, type PlayerOptions, type Profile, type Standing } from "./standing.ts";
