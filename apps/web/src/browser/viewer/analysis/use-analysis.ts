import type { LoggedBattle, Side } from "@turnlog/core";
import type { AnalysisProgress } from "@turnlog/search";
import { useLoaded } from "@turnlog/stage";
import { useState } from "preact/hooks";
import type { Timeline } from "../log/timeline.ts";
import type { Analyst } from "./analyst.ts";

/** A battle's analysis as far as it has come. One that is followed live keeps it while the next turn is added. */
export function useAnalysis(
  analyst: Analyst,
  timeline: Timeline,
  battle: LoggedBattle,
  side: Side,
): { readonly progress: AnalysisProgress | undefined; readonly error: unknown } {
  const [progress, setProgress] = useState<AnalysisProgress>();
  const { error } = useLoaded(
    (signal) => analyst.analyse(timeline, battle, side, signal, setProgress),
    [battle, side, timeline.endOf(battle)],
  );
  return { progress, error };
}
