import { findGame } from "@turnlog/core";
import { games } from "@turnlog/games";
import { type LoadedPacks, loadPacks } from "@turnlog/packs";
import { packFile } from "./files.ts";

const classics = new Map<string, LoadedPacks>();

/** A game with its classic pack, and any YAML layered on top of it. */
export function packsOf(gameId: string, ...yaml: readonly string[]): LoadedPacks {
  const game = findGame(games, gameId);
  if (yaml.length > 0) return loadPacks({ references: yaml.map(packFile), games, game });
  const classic = classics.get(gameId) ?? loadPacks({ references: [], games, game });
  classics.set(gameId, classic);
  return classic;
}
