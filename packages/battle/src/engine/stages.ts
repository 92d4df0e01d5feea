import type { StagedStat } from "@turnlog/battle-content";
import { withStage } from "../state/drafts.ts";
import { MAX_STAGE, type Source } from "../state/events.ts";
import { NO_STAGES } from "../state/state.ts";
import { Occurrence } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { AT } from "./hook-points.ts";
import { runHooks } from "./hooks.ts";
import { isBeaten } from "./hp.ts";

export function clampStage(stage: number): number {
  return Math.max(-MAX_STAGE, Math.min(MAX_STAGE, stage));
}

/** A rise that `isEcho` of another creature's is not echoed in turn. */
export function changeStage(
  target: Fighter,
  stat: StagedStat,
  wanted: number,
  source: Source,
  by: Fighter,
  isEcho = false,
): boolean {
  if (target.hp === 0 || isBeaten(target.foe)) return false;
  const occurrence = new Occurrence(wanted, source, by);
  occurrence.stat = stat;
  if (target.isHeardAt(AT.stageChanging) && runHooks(AT.stageChanging, target, occurrence).blocker)
    return false;
  const before = target.active.stages[stat];
  const stage = clampStage(before + occurrence.amount);
  if (stage === before) {
    if (source.kind === "move") tellStage(target, stat, stage, source);
    return false;
  }
  tellStage(target, stat, stage, source);
  occurrence.amount = stage - before;
  const rises = target.freshRises ?? NO_STAGES;
  if (stage < before) target.hasFreshFall = true;
  else if (!isEcho) target.freshRises = withStage(rises, stat, rises[stat] + stage - before);
  if (target.isHeardAt(AT.stageChanged)) runHooks(AT.stageChanged, target, occurrence);
  return true;
}

/** Sets a stage outright, which no hook hears of. */
export function setStage(target: Fighter, stat: StagedStat, stage: number, source: Source): boolean {
  if (target.hp === 0 || target.active.stages[stat] === stage) return false;
  tellStage(target, stat, stage, source);
  return true;
}

function tellStage(target: Fighter, stat: StagedStat, stage: number, source: Source): void {
  const by = stage - target.active.stages[stat];
  target.turn.emit({ type: "StageChanged", data: target.at({ side: target.seat, source, stat, by, stage }) });
}
