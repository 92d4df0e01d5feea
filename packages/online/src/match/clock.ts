import { forfeit } from "./choosing.ts";
import type { MatchEvent } from "./events.ts";
import { deadlineOf, entrantAt, type Match, movedAt, waitingFor } from "./state.ts";

/** Practice has no clock, but the site has room for only so many unfinished matches. */
const ABANDONED_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/**
 * Whatever the clock has settled by now. It never runs out for a bot, whose delays are the site's own.
 *
 * `outageAt` is the last time at which the site may have been unable to take a choice. A server that was killed
 * cannot say since when, so a clock that was running then starts again in full.
 */
export function applyClock(match: Match, now: number, outageAt: number): MatchEvent[] {
  const deadline = deadlineOf(match);
  if (deadline === null)
    return match.result || now - movedAt(match) < ABANDONED_MILLISECONDS ? [] : timeOut(match);
  if (!match.opponent) return now < deadline ? [] : [{ type: "MatchWithdrawn", data: { ending: "expired" } }];
  if (match.clockStartedAt < outageAt && outageAt <= now) return [{ type: "ClockRestarted", data: {} }];
  return now < deadline ? [] : timeOut(match);
}

function timeOut(match: Match): MatchEvent[] {
  const late = waitingFor(match).filter((seat) => entrantAt(match, seat)?.bot === null);
  return late.length === 0 ? [] : forfeit(match, late, "timeout");
}
