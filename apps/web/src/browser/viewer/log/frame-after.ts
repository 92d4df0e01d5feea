import { beatsAt, narrateAt, type Scene, type Step, sceneAt, startsAnswer, summaryAt } from "@turnlog/core";
import { type Frame, frameOf, replacedBy } from "@turnlog/stage";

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
  const scene = sceneOf(step);
  const replaced = replacedBy(beats, () => sceneAt(step.before));
  const exit = scene.kind === "battle" ? exitIn(steps) : undefined;
  const { revision } = step.event;
  return frameOf({ revision, scene, beats, replaced, exit, passages }, () => summaryAt(step.after));
}

/** A battle's scene stays while its rewards are told, but whoever was caught or has fled must not come back. */
function exitIn(steps: readonly Step[]): Frame["exit"] {
  for (const { before, event } of steps.toReversed()) {
    for (const beat of beatsAt(before, event)) {
      if ((beat.kind === "catch" && beat.caught) || (beat.kind === "flee" && beat.escaped)) return beat;
      if (beat.kind === "turn-started" || beat.kind === "battle-started") return undefined;
    }
  }
  return undefined;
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
