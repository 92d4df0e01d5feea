/** How much of a game's events has come over. */
import { countOf, percent } from "@turnlog/core";
import type { Part } from "../../pokemon/report.ts";
import { excerpt } from "../../read/notes.ts";
import { destinationsIn } from "../events/blocks.ts";
import { groupBy } from "../library/group-by.ts";
import { isHealer } from "./fixtures.ts";
import { blocksIn } from "./geography.ts";
import { isBarrier } from "./people.ts";
import type { Translated } from "./scenes.ts";

export const EVENT_GRADES = ["whole", "partial", "dropped"] as const;

export interface EventResult {
  readonly map: string;
  readonly file: string;
  readonly event: number;
  readonly name: string;
  readonly grade: (typeof EVENT_GRADES)[number];
  readonly causes: readonly string[];
}

/** Nothing for an event that only stands about. */
export function resultOf(source: Translated): EventResult | undefined {
  const { map, event, scenes, gaps } = source;
  const isDoor = event.pages.some((page) => destinationsIn(blocksIn(page)).length > 0);
  const barred = scenes.some(isBarrier) ? ["words on a spot of the map, such as a barrier's"] : [];
  const causes = isHealer(source) ? [] : [...gaps, ...barred];
  const isKept = isDoor || scenes.some((scene) => scene.steps.length > 0 && !isBarrier(scene));
  if (!isKept && causes.length === 0) return undefined;
  const grade = causes.length === 0 ? "whole" : isKept ? "partial" : "dropped";
  return { map: map.name, file: map.file, event: event.id, name: event.name, grade, causes };
}

export function eventSummary(results: readonly EventResult[]): string {
  const shares = EVENT_GRADES.map((grade) => {
    const { length } = results.filter((each) => each.grade === grade);
    return `${percent(length / Math.max(1, results.length))} ${grade}`;
  });
  return `Events: of ${results.length.toLocaleString("en")} that do anything, ${shares.join(", ")}`;
}

/** The commonest cause first. */
export function eventParts(results: readonly EventResult[]): Part[] {
  const uses = results.flatMap((result) => result.causes.map((cause) => ({ cause, result })));
  return [...groupBy(uses, ({ cause }) => cause)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([cause, found]) => ({
      title: `${countOf(found.length, "event")} with ${cause}`,
      items: found.map(
        ({ result: { file, map, event, name, grade } }) =>
          `${file}: ${excerpt(map)}, event ${event} (${excerpt(name)}): ${grade}`,
      ),
    }));
}
