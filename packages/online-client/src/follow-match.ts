import type { Display, MatchState, StepReport } from "@turnlog/online/protocol";
import { listen } from "./listen.ts";
import type { SiteClient } from "./site-client.ts";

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
  for await (const state of listen<MatchState>(
    (hangUp) => client.live(id, known?.step ?? 0, hangUp),
    "match",
    signal,
  )) {
    const since = known?.step ?? 0;
    if (state === null) yield { kind: "cut-off" };
    // After a break another server may answer, which has yet to hear of the last step.
    if (state === null || state.step < since) continue;
    const dueAt = state.deadline ? Date.now() + Date.parse(state.deadline) - Date.parse(state.now) : null;
    known = { ...state, display: state.display ?? known?.display, dueAt };
    const reports = state.display?.reports.filter(({ step }) => step > since) ?? [];
    yield { kind: "match", match: known, reports };
  }
}
