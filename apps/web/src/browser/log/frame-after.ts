import { beatsAt, narrateAt, type Scene, type Step, sceneAt, startsAnswer, summaryAt } from "@turnlog/core";
import { type Frame, frameOf } from "../stage/frame.ts";

/** The frame of the last of these steps. The others give its narration. */
export function frameAfter(steps: readonly Step[]): Frame {
  const step = steps.at(-1);
  if (step === undefined) throw new RangeError("There is no event to show.");
  const passages = steps.map(({ before, event }) => ({
    revision: event.revision,
    opensTurn: startsAnswer(before.game, event),
    lines: narrateAt(before, event),
  }));
  const beats = beatsAt(step.before, step.event);
  return frameOf({ revision: step.event.revision, scene: sceneOf(step), beats, passages }, () =>
    summaryAt(step.after),
  );
}

/** The fighters stay on the stage for their battle's result, though the game has moved on. */
export function sceneOf({ before, event, after }: Step): Scene {
  const beats = beatsAt(before, event);
  const earlier = beats.some(({ kind }) => kind === "battle-ended") ? sceneAt(before) : undefined;
  if (earlier?.kind !== "battle") return sceneAt(after);
  // A fight may be lost in the very event that ends it.
  const fallen = beats.find((beat) => beat.kind === "faint")?.side;
  if (fallen === undefined) return earlier;
  const gauges = earlier[fallen].gauges.map((gauge) =>
    gauge.kind === "hp" ? { ...gauge, value: 0 } : gauge,
  );
  return { ...earlier, [fallen]: { ...earlier[fallen], gauges } };
}
