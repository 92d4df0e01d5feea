import type { StagedStat } from "../content/words.ts";
import { MAX_STAGE, type Source } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { runHooks } from "./hooks.ts";
import { isBeaten } from "./hp.ts";
import { Happening } from "./moment.ts";
import { SLOT } from "./slots.ts";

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
  const happening = new Happening(wanted, source, by);
  happening.stat = stat;
  if (target.isHeardAt(SLOT.stageChanging) && runHooks(SLOT.stageChanging, target, happening).blocker)
    return false;
  const before = target.stint.stages[stat];
  const stage = clampStage(before + happening.amount);
  if (stage === before) {
    if (source.kind === "move") tellStage(target, stat, stage, source);
    return false;
  }
  tellStage(target, stat, stage, source);
  happening.amount = stage - before;
  if (target.isHeardAt(SLOT.stageChanged)) runHooks(SLOT.stageChanged, target, happening);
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
