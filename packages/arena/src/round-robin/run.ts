import { roundRobinArenaOf, type Tournament } from "../play/batch.ts";
import { type ArenaSetup, playJob, type RunCost } from "../play/jobs.ts";
import { makeSchedule } from "../play/schedule.ts";
import { type Standing, standingsOf } from "../statistics/standings.ts";
import { Tally } from "../statistics/tally.ts";

export const BATCH_SIZE = 2000;
export const USUAL_ROUND_ROBIN = { level: 20, battles: 100_000, policy: "random" } as const;

export type RoundRobinSettings = Omit<Tournament, "entrants">;

/** All but `seconds` follows from the content and the settings. */
export interface RoundRobinReport extends RoundRobinSettings, RunCost {
  readonly pairs: number;
  readonly possiblePairs: number;
  readonly standings: readonly Standing[];
}

/** A round robin of duels among the game's entrants. */
export async function runRoundRobin(
  run: ArenaSetup,
  settings: RoundRobinSettings,
): Promise<RoundRobinReport> {
  const entrants = roundRobinArenaOf(run.game).entrants(run.content);
  const tournament = { ...settings, entrants: entrants.map(({ id }) => id) };
  const tally = new Tally(makeSchedule(tournament));
  const cost = await playJob(run, { kind: "round-robin", ...tournament }, BATCH_SIZE, (batch) =>
    tally.add(batch),
  );
  const { pairs, possiblePairs } = tally.schedule;
  const standings = standingsOf(entrants, tally.scores, pairs < possiblePairs);
  return { ...settings, ...cost, pairs, possiblePairs, standings };
}
