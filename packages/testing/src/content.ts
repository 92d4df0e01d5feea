import { findGame, type Plugin } from "@turnlog/core";
import { games } from "@turnlog/games";
import type { LoadedPacks } from "@turnlog/packs";
import { loadPacks } from "@turnlog/packs/node";
import { packFile } from "./files.ts";

const classics = new Map<Plugin, LoadedPacks>();

/** A game with its classic pack, and any YAML layered on top of it. An id means the game's newest rules. */
export function packsOf(which: string | Plugin, ...yaml: readonly string[]): LoadedPacks {
  const game = typeof which === "string" ? findGame(games, which) : which;
  if (yaml.length > 0) return loadPacks({ references: yaml.map(packFile), games, game });
  const classic = classics.get(game) ?? loadPacks({ references: [], games, game });
  classics.set(game, classic);
  return classic;
}

const SMALL_CONTENT = 20_000;

/** For a property that reads the game's whole content in each run: large content gets fewer runs, for the same time. */
export function runsFor(game: string, usual: number): { numRuns: number } {
  const size = JSON.stringify(packsOf(game).pinned.content).length;
  return { numRuns: Math.ceil(usual * Math.min(1, SMALL_CONTENT / size)) };
}
