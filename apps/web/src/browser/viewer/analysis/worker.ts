import {
  advance,
  findGame,
  type Head,
  type LoggedEvent,
  type PinnedContent,
  type Registry,
  readLog,
  type Side,
  startingHead,
  stepsOf,
  type TurnAnalysis,
} from "@turnlog/core";
import { type Analysing, type AnalysisProgress, analystFor } from "@turnlog/search";

/** One battle, as plain data: a `Head` holds functions, which cannot cross to a worker. */
interface BattleToAnalyse {
  readonly game: string;
  readonly rules: number;
  readonly pinned: PinnedContent;
  /** The state before the first event. */
  readonly state: unknown;
  readonly events: readonly LoggedEvent[];
  readonly side: Side;
  readonly known: readonly TurnAnalysis[];
}

/** The first battle of the log at an address. */
interface LogToAnalyse {
  readonly log: string;
  readonly side: Side;
}

/** Each gets one reply. The worker goes on with a battle only when asked, so the page can drop it at any time. */
export type AnalysisRequest = BattleToAnalyse | LogToAnalyse | "more";
export type AnalysisReply = AnalysisProgress | undefined;

export function serveAnalyses(games: Registry): void {
  let work: Analysing | undefined;
  let end = 0;
  const answer = async (data: AnalysisRequest): Promise<void> => {
    if (data !== "more" && "log" in data) {
      work = await analysingLog(data, games);
    } else if (data !== "more") {
      await findGame(games, data.game, data.rules).fetchCode?.();
      work = analysing(data, games);
      end = data.events.at(-1)?.revision ?? 0;
    }
    const step = work?.next();
    const reply = step?.done ? { analysis: step.value, share: 1, reached: end } : step?.value;
    postMessage(reply satisfies AnalysisReply);
  };
  // The page hears of a worker's errors, but not of its rejected promises.
  addEventListener("message", ({ data }: MessageEvent<AnalysisRequest>) => answer(data).catch(reportError));
}

async function analysingLog(
  { log: address, side }: LogToAnalyse,
  games: Registry,
): Promise<Analysing | undefined> {
  const log = await readLog([new Uint8Array(await (await fetch(address)).arrayBuffer())], "this log", games);
  const analyst = analystFor(log.start.game, { side });
  for await (const steps of stepsOf(log)) {
    for (const step of steps) {
      const ended = analyst.follow(step);
      if (ended) return ended;
    }
  }
  return analyst.finish();
}

function analysing(
  { game, rules, pinned, state, events, side, known }: BattleToAnalyse,
  games: Registry,
): Analysing | undefined {
  // Folding rolls no dice, so any seed will do.
  let before: Head = { ...startingHead(findGame(games, game, rules), "", pinned), state };
  const analyst = analystFor(before.game, { side, known });
  for (const event of events) {
    const after = advance(before, event, () => pinned);
    const ended = analyst.follow({ before, event, after });
    if (ended) return ended;
    before = after;
  }
  return analyst.finish();
}
