/**
 * Both ends of the worker threads. Each claims its next batch from a shared counter, so none waits to be given
 * work. A pool library would add little to that, and each needs a script of its own beside the bundle.
 */
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Game } from "@turnlog/core";
import type { Batch, BatchPlayer, Tournament } from "./batch.ts";
import { type Campaigns, runCount } from "./campaign/runs.ts";
import type { HeadToHead, Survey } from "./teams/bouts.ts";

interface Threads {
  readonly count: number;
  /** A module that calls `workForArena`. */
  readonly script: URL;
}

/** What every kind of run needs. */
export interface Run {
  readonly game: Game;
  readonly content: unknown;
  readonly threads: Threads;
  readonly onProgress?: (played: number, total: number) => void;
}

/** With the content, all that the results depend on. */
export type Job = (Tournament & { readonly kind: "round-robin" }) | Survey | HeadToHead | Campaigns;

/** How many things it plays, each with a number: battles, or whole campaigns. */
function sizeOf(job: Job): number {
  return job.kind === "campaigns" ? runCount(job) : job.battles;
}

export interface RunCost {
  readonly turns: number;
  /** The time that the battles took, with the start of the threads. */
  readonly seconds: number;
}

interface Assignment {
  readonly game: string;
  readonly rules: number;
  readonly content: unknown;
  readonly job: Job;
  readonly batchSize: number;
  readonly batchesClaimed: Int32Array;
}

/** Batches arrive in any order. */
export async function playOnThreads<Played extends Batch>(
  { game, content, threads, onProgress }: Run,
  job: Job,
  batchSize: number,
  onBatch: (batch: Played) => void,
): Promise<RunCost> {
  const started = performance.now();
  const batchesClaimed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const assignment: Assignment = {
    game: game.id,
    rules: game.rules,
    content,
    job,
    batchSize,
    batchesClaimed,
  };
  const needed = Math.min(threads.count, Math.ceil(sizeOf(job) / batchSize));
  const workers = Array.from(
    { length: needed },
    () => new Worker(threads.script, { workerData: assignment }),
  );
  let [played, turns] = [0, 0];
  const receive = (batch: Played): void => {
    onBatch(batch);
    played += batch.outcomes.length;
    turns += batch.turns;
    onProgress?.(played, sizeOf(job));
  };
  try {
    await Promise.all(workers.map((worker) => ended(worker.on("message", receive))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return { turns, seconds: (performance.now() - started) / 1000 };
}

function ended(worker: Worker): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.once("error", reject).once("exit", (status) => {
      if (status === 0) resolve();
      else reject(new Error(`A thread of the arena stopped with status ${status}.`));
    });
  });
}

export function workOnThread(playerOf: (assignment: Assignment) => BatchPlayer): void {
  if (parentPort === null) throw new Error("Only the arena starts this script, as a worker thread.");
  const assignment: Assignment = workerData;
  const { job, batchSize, batchesClaimed } = assignment;
  const play = playerOf(assignment);
  const claim = (): number => Atomics.add(batchesClaimed, 0, 1) * batchSize;
  for (let from = claim(); from < sizeOf(job); from = claim()) {
    parentPort.postMessage(play(from, Math.min(batchSize, sizeOf(job) - from)));
  }
}
