import { forfeit } from "./decide.ts";
import type { MatchEvent } from "./events.ts";
import { deadlineOf, entrantAt, type Match, waitingFor } from "./state.ts";

/**
 * Whatever the clock has settled by now. It never runs out for a bot, whose delays are the site's own.
 *
 * `outageAt` is the last time at which the site may have been unable to take a choice. A server that was killed
 * cannot say since when, so a clock that was running then starts again in full.
 */
export function applyClock(match: Match, now: number, outageAt: number): MatchEvent[] {
  const deadline = deadlineOf(match);
  if (deadline === null) return [];
  if (!match.opponent) return now < deadline ? [] : [{ type: "MatchWithdrawn", data: { ending: "expired" } }];
  if (match.clockStartedAt < outageAt && outageAt <= now) return [{ type: "ClockRestarted", data: {} }];
  if (now < deadline) return [];
  const late = waitingFor(match).filter((seat) => entrantAt(match, seat)?.bot === null);
  return late.length === 0 ? [] : forfeit(match, late, "timeout");
}
