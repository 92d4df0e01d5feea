import type { Content } from "@turnlog/campaign";
import { findGame } from "@turnlog/core";
import { contentOf } from "@turnlog/game-league";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";

export function loadContent(references: readonly string[]): Content {
  return contentOf(loadPacks({ references, games, game: findGame(games, "league") }));
}
