import { type Figure, MEGABYTE, milliseconds, whole } from "./figure.ts";
import type { ProbedRun } from "./workshop.ts";

/** What it may cost to turn away a huge file. */
export function refusalFigure(what: string, { seconds, peakBytes, checksum }: ProbedRun): Figure {
  return {
    what,
    measured: `${milliseconds(seconds)}, ${whole(peakBytes / MEGABYTE)} MB`,
    target: "Under 2 s and 300 MB",
    holds: seconds < 2 && peakBytes > 0 && peakBytes < 300 * MEGABYTE,
    checksum,
  };
}
