import { type LoggedBattle, type Side, TurnlogError } from "@turnlog/core";
import type { AnalysisProgress } from "@turnlog/search";
import type { Timeline } from "../log/timeline.ts";
import type { AnalysisReply, AnalysisRequest } from "./worker.ts";

/** Analyses battles in a worker, one at a time, so that the page never freezes. */
export class Analyst {
  readonly #startWorker: () => Worker;
  /** How far each battle has come, so that one which was left or has grown is not begun again. */
  readonly #latest = {
    player: new WeakMap<LoggedBattle, AnalysisProgress>(),
    opponent: new WeakMap<LoggedBattle, AnalysisProgress>(),
  };
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(startWorker: () => Worker) {
    this.#startWorker = startWorker;
  }

  /** Reports each step until the analysis is whole or `signal` aborts, as it does when the user scrubs past. */
  analyse(
    timeline: Timeline,
    battle: LoggedBattle,
    side: Side,
    signal: AbortSignal,
    report: (progress: AnalysisProgress) => void,
  ): Promise<void> {
    const latest = this.#latest[side].get(battle);
    if (latest) report(latest);
    if (latest?.share === 1 && latest.reached === timeline.endOf(battle)) return Promise.resolve();
    return this.#run(
      () => this.#requestFor(timeline, battle, side),
      signal,
      (progress) => {
        this.#latest[side].set(battle, progress);
        if (!signal.aborted) report(progress);
      },
    );
  }

  /** The same for the first battle of the log at an address, which the worker fetches. */
  analyseLog(
    log: string,
    side: Side,
    signal: AbortSignal,
    report: (progress: AnalysisProgress) => void,
  ): Promise<void> {
    return this.#run(() => ({ log, side }), signal, report);
  }

  #run(
    first: () => AnalysisRequest,
    signal: AbortSignal,
    report: (progress: AnalysisProgress) => void,
  ): Promise<void> {
    const result = this.#queue.then(async () => {
      for (let isFirst = true; !signal.aborted; isFirst = false) {
        const progress = await this.#ask(isFirst ? first() : "more");
        if (progress === undefined) return;
        report(progress);
        if (progress.share === 1) return;
      }
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #requestFor(timeline: Timeline, battle: LoggedBattle, side: Side): AnalysisRequest {
    const { game, pinned, state } = timeline.headAt(battle.from - 1);
    const events = timeline.steps(battle.from, timeline.endOf(battle)).map(({ event }) => event);
    // The last turn may not have been played out yet.
    const known = this.#latest[side].get(battle)?.analysis.turns.slice(0, -1) ?? [];
    return { game: game.id, rules: game.rules, pinned, state, events, side, known };
  }

  #ask(request: AnalysisRequest): Promise<AnalysisReply> {
    this.#worker ??= this.#startWorker();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<AnalysisReply>) => resolve(data);
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        reject(new TurnlogError("This battle could not be analysed."));
      };
      worker.postMessage(request);
    });
  }
}
