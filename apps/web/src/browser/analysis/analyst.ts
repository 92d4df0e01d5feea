import { type Battle, type BattleAnalysis, TurnlogError } from "@turnlog/core";
import type { Timeline } from "../log/timeline.ts";
import type { AnalysisRequest } from "./worker.ts";

/** Solves battles in a worker, one at a time, so that the page never freezes. */
export class Analyst {
  readonly #startWorker: () => Worker;
  readonly #finished = new WeakMap<Battle, BattleAnalysis>();
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(startWorker: () => Worker) {
    this.#startWorker = startWorker;
  }

  /** Nothing if `signal` aborts before the battle's turn comes, as it does when the user scrubs past. */
  async analyse(
    timeline: Timeline,
    battle: Battle,
    signal: AbortSignal,
  ): Promise<BattleAnalysis | undefined> {
    const known = this.#finished.get(battle);
    if (known) return known;
    const result = this.#queue.then(() => (signal.aborted ? undefined : this.#ask(timeline, battle)));
    this.#queue = result.catch(() => undefined);
    const analysis = await result;
    if (analysis && analysis.result !== "unfinished") this.#finished.set(battle, analysis);
    return analysis;
  }

  #ask(timeline: Timeline, battle: Battle): Promise<BattleAnalysis | undefined> {
    const { game, pinned, state } = timeline.headAt(battle.from - 1);
    const events = timeline.steps(battle.from, timeline.endOf(battle)).map(({ event }) => event);
    this.#worker ??= this.#startWorker();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<BattleAnalysis | undefined>) => resolve(data);
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        reject(new TurnlogError("This battle could not be analysed."));
      };
      worker.postMessage({
        game: game.id,
        rules: game.rules,
        pinned,
        state,
        events,
      } satisfies AnalysisRequest);
    });
  }
}
