/** A map's events with their pages translated, and what each page's scene may do only once. */
import type { Step } from "@turnlog/campaign";
import { conditionOfPage } from "../events/conditions.ts";
import type { EventBattle, EventContext, PageContext } from "../events/context.ts";
import { allOf, branching, type Logic, negated, settled } from "../events/logic.ts";
import { everyStep, withBranches } from "../events/steps.ts";
import { translate } from "../events/translate.ts";
import type { GameMap } from "../maps/data-folder.ts";
import type { EventPage, MapEvent } from "../maps/rxdata.ts";
import { blocksIn } from "./geography.ts";

export interface Scene {
  readonly page: EventPage;
  /** The page's own condition. */
  readonly condition: Logic;
  /** That, and that no later page's holds. */
  readonly isLive: Logic;
  readonly steps: readonly Step[];
}

export interface Translated {
  readonly map: GameMap;
  readonly event: MapEvent;
  readonly scenes: readonly Scene[];
  readonly bouts: readonly EventBattle[];
  /** Why it is not whole. */
  readonly gaps: Set<string>;
}

export function translated(map: GameMap, event: MapEvent, script: EventContext): Translated {
  const shared = { ...script, map, event: event.id, bouts: [], gaps: new Set<string>() };
  const contextOfPage = (): PageContext => ({
    ...shared,
    memory: { creatures: new Map(), results: new Set(), isDoubles: false, speaker: undefined },
  });
  const conditions = event.pages.map((page) => conditionOfPage(page, contextOfPage()));
  const scenes = event.pages.flatMap((page, index): Scene[] => {
    const condition = conditions[index] ?? false;
    const isLive = allOf(condition, ...conditions.slice(index + 1).map(negated));
    // A trainer whose page waits for something that League lacks is still worth fighting.
    const steps = translate(
      blocksIn(page),
      condition === false ? { ...contextOfPage(), gaps: new Set() } : contextOfPage(),
    );
    return condition === false && !steps.some(holdsTrainer) ? [] : [{ page, condition, isLive, steps }];
  });
  return { map, event, scenes, bouts: shared.bouts, gaps: shared.gaps };
}

export function holdsTrainer(step: Step): boolean {
  return everyStep([step]).some(({ battle }) => battle?.trainer !== undefined);
}

/** Whether these steps, at their own level, set flags that keep the page from being live again. */
export function endsItself(steps: readonly Step[], isLive: Logic): boolean {
  const values = new Map(
    steps.flatMap(({ set, clear }): [string, number][] =>
      set ? [[set.name, set.to ?? 1]] : clear ? [[clear, 0]] : [],
    ),
  );
  return settled(isLive, (name) => values.get(name)) === false;
}

export interface Guard {
  readonly isLive: Logic;
  /** Whether something may clear this flag again. */
  isCleared(flag: string): boolean;
  /** A new flag. */
  mark(): string;
}

/**
 * Whatever the event would do with the parts that were left out, no gift is had twice. One is left as it is if it is
 * paid for, or if nothing can come between it and a flag that ends the page for good.
 */
export function withGiftsGuarded(steps: readonly Step[], guard: Guard, around: readonly Step[] = []): Step[] {
  return steps.flatMap((step, index) => {
    const cut = steps.findIndex((each, at) => at > index && mayEndScene(each));
    const isPaid = steps.slice(0, index).some(({ take }) => take);
    const sure = [...steps.slice(0, cut < 0 ? undefined : cut), ...(cut < 0 ? around : [])];
    const isSafe =
      isPaid ||
      endsItself(
        sure.filter(({ set }) => set && !guard.isCleared(set.name)),
        guard.isLive,
      );
    const inner = withBranches(step, (branch) => withGiftsGuarded(branch, guard, sure));
    if (isSafe || !(step.give ?? step.battle?.species)) return inner;
    const name = guard.mark();
    if (step.give) return branching(negated({ flag: [name] }), [inner, { set: { name } }]);
    return branching(negated({ flag: [name] }), [
      { ...inner, caught: [{ set: { name } }, ...(inner.caught ?? inner.won ?? [])] },
    ]);
  });
}

function mayEndScene(step: Step): boolean {
  return everyStep([step]).some(({ stop, battle, take, teach }) => stop ?? battle ?? take ?? teach);
}
