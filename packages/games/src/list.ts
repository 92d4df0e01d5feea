import type { Game } from "@turnlog/core";
import { pokemon } from "@turnlog/game-pokemon";

/**
 * Every game, the default first. When a game's rules change, its earlier rules stay here beside the new,
 * so that old logs still verify.
 */
export const gameList: readonly Game[] = [pokemon];
