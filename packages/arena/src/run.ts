import type { Game } from "@turnlog/core";
import type { Tournament } from "./batch.ts";
import { makeSchedule } from "./schedule.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { Tally } from "./tally.ts";
import { arenaOf, playOnThreads, type Threads } from "./threads.ts";

export type ArenaSettings = Omit<Tournament, "entrants">;

export interface ArenaRequest {
  readonly game: Game;
  readonly content: unknown;
  readonly settings: ArenaSettings;
  readonly threads: Threads;
  readonly onProgress?: (battlesPlayed: number) => void;
}

/** All but `seconds` follows from the content and the settings. */
export interface ArenaReport extends ArenaSettings {
  readonly turns: number;
  /** The time that the battles took, with the start of the threads. */
  readonly seconds: number;
  readonly pairs: number;
  readonly possiblePairs: number;
  readonly standings: readonly Standing[];
}

export async function runArena(request: ArenaRequest): Promise<ArenaReport> {
  const { game, content, settings, threads, onProgress } = request;
  const entrants = arenaOf(game).entrants(content);
  const tournament = { ...settings, entrants: entrants.map(({ id }) => id) };
  const tally = new Tally(makeSchedule(tournament));

  const started = performance.now();
  await playOnThreads({ game: game.id, rules: game.rules, content, tournament }, threads, (batch) => {
    tally.add(batch);
    onProgress?.(tally.battles);
  });
  const seconds = (performance.now() - started) / 1000;

  const { battles, turns, scores } = tally;
  const { pairs, possiblePairs } = tally.schedule;
  const standings = standingsOf(entrants, scores, pairs < possiblePairs);
  return { ...settings, battles, turns, seconds, pairs, possiblePairs, standings };
}
