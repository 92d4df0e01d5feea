import type { Display, MatchState, StepReport } from "@turnlog/online/protocol";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { pause } from "./pause.ts";
import { type SiteClient, SiteError } from "./site-client.ts";

/** A site says something every 15 seconds, so a stream that is silent for this long has died without a word. */
const SILENCE_MILLISECONDS = 40_000;
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;

export interface FollowedMatch extends MatchState {
  /** The latest that has come. None before the battle starts. */
  readonly display?: Display;
  /** When the deadline is by this device's clock, which may be set differently from the server's. */
  readonly dueAt: number | null;
}

type News =
  /** `reports` are those that have not been told before. */
  | { readonly kind: "match"; readonly match: FollowedMatch; readonly reports: readonly StepReport[] }
  /** Told once for each break. The next `match` means that it is mended. */
  | { readonly kind: "cut-off" };

/** Everything about a match from its start, until `signal` aborts. It throws a refusal that will not pass. */
export async function* followMatch(
  client: SiteClient,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<News> {
  let known: FollowedMatch | undefined;
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      for await (const state of statesOf(client, id, known?.step ?? 0, signal)) {
        failures = 0;
        const since = known?.step ?? 0;
        // After a break another server may answer, which has yet to hear of the last step.
        if (state.step < since) continue;
        const dueAt = state.deadline ? Date.now() + Date.parse(state.deadline) - Date.parse(state.now) : null;
        known = { ...state, display: state.display ?? known?.display, dueAt };
        const reports = state.display?.reports.filter(({ step }) => step > since) ?? [];
        yield { kind: "match", match: known, reports };
      }
    } catch (error) {
      if (error instanceof SiteError && !error.mayPass) throw error;
    }
    // A site also ends a stream on purpose, as when its caller takes a seat, so the first break is no news.
    if (failures === 1 && !signal.aborted) yield { kind: "cut-off" };
    await pause(Math.min(LONGEST_RETRY_MILLISECONDS, FIRST_RETRY_MILLISECONDS * 2 ** failures), signal);
  }
}

async function* statesOf(
  client: SiteClient,
  id: string,
  since: number,
  signal: AbortSignal,
): AsyncGenerator<MatchState> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  let watchdog = setTimeout(hangUp, SILENCE_MILLISECONDS);
  const keepAlive = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, SILENCE_MILLISECONDS);
  };
  signal.addEventListener("abort", hangUp);
  try {
    const events = (await client.live(id, since, connection.signal))
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment: keepAlive }))
      .getReader();
    for (let next = await events.read(); !next.done; next = await events.read()) {
      keepAlive();
      if (next.value.event === "match") yield JSON.parse(next.value.data);
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
