/**
 * Both ends of the worker threads. Each claims its next batch from a shared counter, so none waits to be given
 * work. A pool library would add little to that, and each needs a script of its own beside the bundle.
 */
import { parentPort, Worker, workerData } from "node:worker_threads";
import { findGame, type Plugin, type Registry } from "@turnlog/core";
import { type Contest, contestPlayer, type Umpire } from "../play/contest.ts";
import { playerOf, type Runner, sizeOf, type Work } from "../play/jobs.ts";

interface Assignment extends Pick<Work, "content" | "job" | "batchSize"> {
  readonly game: string;
  readonly rules: number;
  readonly batchesClaimed: Int32Array;
}

/** `script` is a module that calls `workForArena`. */
export function onThreads(count: number, script: URL): Runner {
  return async ({ game: { id: game, rules }, content, job, batchSize, onBatch }) => {
    const batchesClaimed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const assignment: Assignment = { game, rules, content, job, batchSize, batchesClaimed };
    const needed = Math.min(count, Math.ceil(sizeOf(job) / batchSize));
    const workers = Array.from({ length: needed }, () => new Worker(script, { workerData: assignment }));
    try {
      await Promise.all(workers.map((worker) => ended(worker.on("message", onBatch))));
    } finally {
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
  };
}

function ended(worker: Worker): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.once("error", reject).once("exit", (status) => {
      if (status === 0) resolve();
      else reject(new Error(`A thread of the arena stopped with status ${status}.`));
    });
  });
}

/** The whole life of a worker thread. */
export async function workForArena(
  games: Registry,
  umpireOf: (game: Plugin, content: unknown, contest: Contest) => Promise<Umpire>,
): Promise<void> {
  if (parentPort === null) throw new Error("Only the arena starts this script, as a worker thread.");
  const { game, rules, content, job, batchSize, batchesClaimed }: Assignment = workerData;
  const plugin = findGame(games, game, rules);
  const play =
    job.kind === "contest"
      ? contestPlayer(job, await umpireOf(plugin, content, job))
      : playerOf(plugin, content, job);
  const claim = (): number => Atomics.add(batchesClaimed, 0, 1) * batchSize;
  for (let from = claim(); from < sizeOf(job); from = claim()) {
    parentPort.postMessage(play(from, Math.min(batchSize, sizeOf(job) - from)));
  }
}
