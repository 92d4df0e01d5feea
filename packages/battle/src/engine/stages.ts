import type { StagedStat } from "../content/words.ts";
import { MAX_STAGE, type Source } from "../state/events.ts";
import { Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { runHooks } from "./hooks.ts";
import { isBeaten } from "./hp.ts";

export function clampStage(stage: number): number {
  return Math.max(-MAX_STAGE, Math.min(MAX_STAGE, stage));
}

export function changeStage(
  target: Fighter,
  stat: StagedStat,
  wanted: number,
  source: Source,
  by: Fighter,
): boolean {
  if (target.hp === 0 || isBeaten(target.foe)) return false;
  const occurrence = new Occurrence(wanted, source, by);
  occurrence.stat = stat;
  if (target.isHeardAt(AT.stageChanging) && runHooks(AT.stageChanging, target, occurrence).blocker)
    return false;
  const before = target.stint.stages[stat];
  const stage = clampStage(before + occurrence.amount);
  if (stage === before) {
    if (source.kind === "move") tellStage(target, stat, stage, source);
    return false;
  }
  tellStage(target, stat, stage, source);
  occurrence.amount = stage - before;
  if (target.isHeardAt(AT.stageChanged)) runHooks(AT.stageChanged, target, occurrence);
  return true;
}

/** Sets a stage outright, which no hook hears of. */
export function setStage(target: Fighter, stat: StagedStat, stage: number, source: Source): boolean {
  if (target.hp === 0 || target.stint.stages[stat] === stage) return false;
  tellStage(target, stat, stage, source);
  return true;
}

function tellStage({ turn, seat, stint }: Fighter, stat: StagedStat, stage: number, source: Source): void {
  turn.emit({
    type: "StageChanged",
    data: { side: seat, source, stat, by: stage - stint.stages[stat], stage },
  });
}
