/**
 * Both ends of the worker threads. Each claims its next batch from a shared counter, so none waits to be given
 * work. A pool library would add little to that, and each needs a script of its own beside the bundle.
 */
import { parentPort, Worker, workerData } from "node:worker_threads";
import { type Arena, findGame, type Game, type Plugin, TurnlogError } from "@turnlog/core";
import { type Batch, batchPlayer, type Tournament } from "./batch.ts";

const BATCH_SIZE = 2000;

export interface Threads {
  readonly count: number;
  /** A module that calls `workForArena`. */
  readonly script: URL;
}

interface Assignment {
  readonly game: string;
  readonly rules: number;
  readonly content: unknown;
  readonly tournament: Tournament;
  readonly batchesClaimed: Int32Array;
}

export function arenaOf(game: Game): Arena<unknown> {
  if (game.arena) return game.arena;
  throw new TurnlogError(`${game.title} has no arena.`, {
    nextStep: "Give --pack a pack of a game that has one, or leave it out.",
  });
}

export async function playOnThreads(
  work: Omit<Assignment, "batchesClaimed">,
  { count, script }: Threads,
  onBatch: (batch: Batch) => void,
): Promise<void> {
  const batchesClaimed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const assignment: Assignment = { ...work, batchesClaimed };
  const needed = Math.min(count, Math.ceil(work.tournament.battles / BATCH_SIZE));
  const workers = Array.from({ length: needed }, () => new Worker(script, { workerData: assignment }));
  try {
    await Promise.all(workers.map((worker) => ended(worker.on("message", onBatch))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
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
export function workForArena(games: readonly Plugin[]): void {
  if (parentPort === null) throw new Error("Only the arena starts this script, as a worker thread.");
  const { game, rules, content, tournament, batchesClaimed }: Assignment = workerData;
  const play = batchPlayer(arenaOf(findGame(games, game, rules)), content, tournament);
  const claim = (): number => Atomics.add(batchesClaimed, 0, 1) * BATCH_SIZE;
  for (let from = claim(); from < tournament.battles; from = claim()) {
    parentPort.postMessage(play(from, Math.min(BATCH_SIZE, tournament.battles - from)));
  }
}
