import { type Balance, onThisThread, runBalance } from "@turnlog/arena";
import { findGame, type Registry } from "@turnlog/core";
import { keepErrorsWhole } from "@turnlog/web/browser";
import { expose } from "comlink";

/** A slow machine plays fewer battles, and its answer says how sure they make it. */
const MOST_MILLISECONDS = 15_000;

export interface BalanceQuestion {
  readonly game: string;
  readonly content: unknown;
  readonly id: string;
}

export interface Balancer {
  judge(question: BalanceQuestion, onProgress: (played: number, share: number) => void): Promise<Balance>;
  /** `judge` then answers from the battles so far. */
  stop(): void;
}

export function serveBalance(games: Registry): void {
  keepErrorsWhole();
  let isStopped = false;
  const balancer: Balancer = {
    async judge({ game: gameId, content, id }, tell) {
      const game = findGame(games, gameId);
      await game.fetchCode?.();
      const started = performance.now();
      const shareOfTime = (): number => (performance.now() - started) / MOST_MILLISECONDS;
      const runner = onThisThread(() => isStopped || shareOfTime() >= 1);
      const onProgress = (played: number, total: number): void =>
        tell(played, Math.max(played / total, shareOfTime()));
      return runBalance({ game, content, runner, onProgress }, id);
    },
    stop() {
      isStopped = true;
    },
  };
  expose(balancer);
}
