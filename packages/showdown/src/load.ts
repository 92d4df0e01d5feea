import { findGame, type Plugin } from "@turnlog/core";
import type { Content } from "@turnlog/game-league";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs";

export function loadContent(references: readonly string[]): Content {
  const { game, pinned } = loadPacks({ references, games, game: findGame(games, "league") });
  if (!isContentOf(game, pinned.content)) throw new TypeError("The packs do not fit League's schema.");
  return pinned.content;
}

function isContentOf(game: Plugin, content: unknown): content is Content {
  return game.validators.content(content);
}
