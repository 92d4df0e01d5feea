import { canAnalyse } from "@turnlog/search";
import type { KeyHelp } from "@turnlog/stage";
import type { Timeline } from "../log/timeline.ts";

/** Only those that do something in this log. */
export function watchKeys(timeline: Timeline | undefined, canFork: boolean): KeyHelp {
  if (timeline === undefined) return [];
  const { game, battles, chapters } = timeline;
  const keys: readonly (KeyHelp[number] | false)[] = [
    [["Space", "K"], "Play or pause"],
    [["←", "→"], "One event back or forward"],
    [["J", "L"], "One turn back or forward (or Shift and an arrow)"],
    battles.length > 1 && [["[", "]"], "The previous or next battle"],
    [["Home", "End"], "The start or the end"],
    [["−", "+"], "Slower or faster"],
    battles.length > 0 && canAnalyse(game) && [["M"], "The next mark of this battle"],
    chapters.length > 0 && [["C"], "The chapters"],
    [["B", "I"], "The battles or the inspector"],
    canFork && [["P"], "Play from here"],
  ];
  return keys.filter((each) => each !== false);
}
