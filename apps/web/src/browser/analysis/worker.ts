import {
  advance,
  type BattleAnalysis,
  BattleAnalyst,
  findGame,
  type Head,
  type LoggedEvent,
  type PinnedContent,
  startingHead,
} from "@turnlog/core";
import { games } from "@turnlog/games";

/** One battle, as plain data: a `Head` holds functions, which cannot cross to a worker. */
export interface AnalysisRequest {
  readonly game: string;
  readonly rules: number;
  readonly pinned: PinnedContent;
  /** The state before the first event. */
  readonly state: unknown;
  readonly events: readonly LoggedEvent[];
}

export function serveAnalyses(): void {
  addEventListener("message", ({ data }: MessageEvent<AnalysisRequest>) => postMessage(analyse(data)));
}

function analyse({ game, rules, pinned, state, events }: AnalysisRequest): BattleAnalysis | undefined {
  const analyst = new BattleAnalyst();
  // Folding rolls no dice, so any seed will do.
  let before: Head = { ...startingHead(findGame(games, game, rules), "", pinned), state };
  for (const event of events) {
    const after = advance(before, event, () => pinned);
    const finished = analyst.follow({ before, event, after });
    if (finished) return finished;
    before = after;
  }
  return analyst.finish();
}
