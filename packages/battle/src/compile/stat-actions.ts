/** The actions on stages and stats. */

import { type Actions, STAGES, type StagedStat } from "@turnlog/battle-content";
import type { Stats } from "@turnlog/formulas";
import type { Context } from "../engine/context.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { CompiledAction } from "../engine/rules.ts";
import { changeStage, setStage } from "../engine/stages.ts";
import { BATTLE_STATS, type BattleStat } from "../engine/stats.ts";
import { MAX_STAGE, type Source } from "../state/events.ts";

/** Tries every one, and gives whether any did something. */
export function forEach<Item>(items: readonly Item[], act: (item: Item) => boolean): boolean {
  let done = false;
  for (const item of items) if (act(item)) done = true;
  return done;
}

type Change = readonly [stat: StagedStat, by: number];

export function changeStages(stages: NonNullable<Actions["stages"]>): CompiledAction {
  const named = STAGES.flatMap((stat): Change[] => (stages[stat] ? [[stat, stages[stat]]] : []));
  const { best, random, another, any } = stages;
  const isPlain = !best && !random && !any;
  const changesTo = (subject: Fighter): Change[] => {
    const first = drawn(subject, BATTLE_STATS, random);
    const others = BATTLE_STATS.filter((stat) => stat !== first[0]?.[0]);
    const second = random ? drawn(subject, others, another) : [];
    const highest: Change[] = best ? [[bestStatOf(subject), best]] : [];
    return [...named, ...highest, ...first, ...second, ...drawn(subject, STAGES, any)];
  };
  return (subject, context) =>
    forEach(isPlain ? named : changesTo(subject), ([stat, by]) =>
      changeStage(subject, stat, by, context.holder.source, context.by),
    );
}

function bestStatOf({ stats }: Fighter): StagedStat {
  return BATTLE_STATS.reduce((best, stat) => (stats[stat] > stats[best] ? stat : best));
}

function drawn({ active, turn }: Fighter, stats: readonly StagedStat[], by: number | undefined): Change[] {
  const open = by ? stats.filter((stat) => active.stages[stat] !== Math.sign(by) * MAX_STAGE) : [];
  return by && open.length > 0 ? [[turn.random.pick(open), by]] : [];
}

export function resetStages(which: NonNullable<Actions["reset_stages"]>): CompiledAction {
  const after = {
    all: () => 0,
    lowered: (stage: number) => Math.max(0, stage),
    raised: (stage: number) => Math.min(0, stage),
    reversed: (stage: number) => 0 - stage,
  }[which];
  return (subject, { holder }) =>
    forEach(STAGES, (stat) => setStage(subject, stat, after(subject.active.stages[stat]), holder.source)) ||
    which === "all";
}

export function copyStages(subject: Fighter, context: Context): boolean {
  const other = context.otherThan(subject);
  for (const stat of STAGES) setStage(subject, stat, other.active.stages[stat], context.holder.source);
  return true;
}

export function swapStages(stats: readonly StagedStat[]): CompiledAction {
  return (subject, context) => {
    const other = context.otherThan(subject);
    const [own, theirs] = [subject.active.stages, other.active.stages];
    for (const stat of stats) {
      setStage(subject, stat, theirs[stat], context.holder.source);
      setStage(other, stat, own[stat], context.holder.source);
    }
    return true;
  };
}

/** Each of the two gets what `mix` makes of its own figure and the other's. */
export function mixStats(
  stats: readonly BattleStat[],
  mix: (own: number, other: number) => number,
): CompiledAction {
  const mixed = (own: Stats, other: Stats): Stats => ({
    ...own,
    ...Object.fromEntries(stats.map((stat) => [stat, mix(own[stat], other[stat])])),
  });
  return (subject, context) => {
    const other = context.otherThan(subject);
    if (subject.hp === 0 || other.hp === 0) return false;
    const [own, theirs] = [subject.stats, other.stats];
    tellStats(subject, mixed(own, theirs), context.holder.source);
    tellStats(other, mixed(theirs, own), context.holder.source);
    return true;
  };
}

export function flipStats([one = "attack", other = "defense"]: readonly BattleStat[]): CompiledAction {
  return (subject, { holder }) => {
    const { stats, hp } = subject;
    if (hp > 0) tellStats(subject, { ...stats, [one]: stats[other], [other]: stats[one] }, holder.source);
    return hp > 0;
  };
}

function tellStats(fighter: Fighter, stats: Stats, source: Source): void {
  fighter.turn.emit({ type: "StatsChanged", data: fighter.at({ side: fighter.seat, source, stats }) });
}
