import type { Game } from "@turnlog/core";
import { knight, knightRules1 } from "@turnlog/game-knight";
import { league } from "@turnlog/game-league";
import { pokemon } from "@turnlog/game-pokemon";
import { swingy } from "@turnlog/game-swingy";

/**
 * Every game, the default first. When a game's rules change, its earlier rules stay here beside the new,
 * so that old logs still verify.
 */
export const gameList: readonly Game[] = [pokemon, knight, knightRules1, swingy, league];
