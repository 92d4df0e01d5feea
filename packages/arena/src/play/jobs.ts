/** A run is a numbered series of battles or campaigns, which a `Runner` plays in batches wherever it likes. */
import type { Plugin } from "@turnlog/core";
import { type Batch, type BatchPlayer, batchPlayer, roundRobinArenaOf, type Tournament } from "./batch.ts";
import {
  type HeadToHead,
  headToHeadPlayer,
  type Substitutions,
  type Survey,
  substitutionPlayer,
  surveyPlayer,
} from "./bouts.ts";
import { type Campaigns, campaignPlayer, runCount } from "./campaigns.ts";
import type { Contest } from "./contest.ts";

/** With the content, all that the results depend on. */
export type Job =
  Contest | (Tournament & { readonly kind: "round-robin" }) | Survey | HeadToHead | Substitutions | Campaigns;

export interface Work {
  readonly game: Plugin;
  readonly content: unknown;
  readonly job: Job;
  readonly batchSize: number;
  /** Batches may arrive in any order. It is a method so that each run can take its own job's kind of batch. */
  onBatch(batch: Batch): void;
}

export type Runner = (work: Work) => Promise<void>;

/** What every kind of run needs. */
export interface ArenaSetup {
  readonly game: Plugin;
  readonly content: unknown;
  readonly runner: Runner;
  readonly onProgress?: (played: number, total: number) => void;
}

export interface RunCost {
  readonly turns: number;
  /** The time that the battles took, with the start of any threads. */
  readonly seconds: number;
}

export async function playJob<Played extends Batch>(
  { game, content, runner, onProgress }: ArenaSetup,
  job: Job,
  batchSize: number,
  onBatch: (batch: Played) => void,
): Promise<RunCost> {
  const started = performance.now();
  let [played, turns] = [0, 0];
  const receive = (batch: Played): void => {
    onBatch(batch);
    played += batch.outcomes.length;
    turns += batch.turns;
    onProgress?.(played, sizeOf(job));
  };
  await runner({ game, content, job, batchSize, onBatch: receive });
  return { turns, seconds: (performance.now() - started) / 1000 };
}

/** Plays on the caller's thread, which gets a turn after each batch. It ends early once `isEnough`. */
export function onThisThread(isEnough: () => boolean): Runner {
  return async ({ game, content, job, batchSize, onBatch }) => {
    const play = playerOf(game, content, job);
    for (let from = 0; from < sizeOf(job); from += batchSize) {
      onBatch(play(from, Math.min(batchSize, sizeOf(job) - from)));
      await new Promise((resolve) => setTimeout(resolve));
      if (isEnough()) return;
    }
  };
}

/** How many things it plays, each with a number: battles, or whole campaigns. */
export function sizeOf(job: Job): number {
  return job.kind === "campaigns" ? runCount(job) : job.battles;
}

export function playerOf(game: Plugin, content: unknown, job: Job): BatchPlayer {
  switch (job.kind) {
    case "round-robin":
      return batchPlayer(roundRobinArenaOf(game), content, job);
    case "contest":
      throw new Error("Only a thread that can load bots plays a contest.");
    case "survey":
      return surveyPlayer(game, content, job);
    case "campaigns":
      return campaignPlayer(game, content, job);
    case "head-to-head":
      return headToHeadPlayer(game, content, job);
    case "substitutions":
      return substitutionPlayer(game, content, job);
  }
}
