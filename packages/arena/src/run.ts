import { arenaOf, type Tournament } from "./batch.ts";
import { makeSchedule } from "./schedule.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { Tally } from "./tally.ts";
import { playOnThreads, type Run, type RunCost } from "./threads.ts";

const BATCH_SIZE = 2000;

export type ArenaSettings = Omit<Tournament, "entrants">;

/** All but `seconds` follows from the content and the settings. */
export interface ArenaReport extends ArenaSettings, RunCost {
  readonly pairs: number;
  readonly possiblePairs: number;
  readonly standings: readonly Standing[];
}

/** A round robin of duels among the game's entrants. */
export async function runArena(run: Run, settings: ArenaSettings): Promise<ArenaReport> {
  const entrants = arenaOf(run.game).entrants(run.content);
  const tournament = { ...settings, entrants: entrants.map(({ id }) => id) };
  const tally = new Tally(makeSchedule(tournament));
  const effort = await playOnThreads(run, { kind: "round-robin", ...tournament }, BATCH_SIZE, (batch) =>
    tally.add(batch),
  );
  const { pairs, possiblePairs } = tally.schedule;
  const standings = standingsOf(entrants, tally.scores, pairs < possiblePairs);
  return { ...settings, ...effort, pairs, possiblePairs, standings };
}
