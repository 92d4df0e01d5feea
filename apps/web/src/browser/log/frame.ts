import {
  type Beat,
  beatsAt,
  type Line,
  line,
  narrateAt,
  type Scene,
  type Step,
  sceneAt,
  startsAnswer,
  summaryAt,
} from "@turnlog/core";
import type { Timeline } from "./timeline.ts";

const EVENTS_NARRATED = 120;
/** Laying these out is most of what a seek costs. */
const PASSAGES_SHOWN = 48;
const CAPTION_LINES = 4;

interface Passage {
  readonly revision: number;
  readonly opensTurn: boolean;
  readonly lines: readonly Line[];
}

/** All that is on show at one revision. It depends on nothing else, so seeking and playing look the same. */
export interface Frame {
  readonly step: Step;
  readonly scene: Scene;
  readonly beats: readonly Beat[];
  /** The latest narration, oldest first. */
  readonly passages: readonly Passage[];
  /** The latest thing said, or else where things stand. */
  readonly caption: readonly Line[];
  /** How long it stays on show at normal speed, in milliseconds. */
  readonly duration: number;
}

export function frameAt(timeline: Timeline, revision: number): Frame {
  const steps = timeline.steps(revision - EVENTS_NARRATED + 1, revision);
  const step = steps.at(-1);
  if (step?.event.revision !== revision) throw new RangeError(`There is no revision ${revision}.`);
  const passages = steps.map(({ before, event }) => ({
    revision: event.revision,
    opensTurn: startsAnswer(before.game, event),
    lines: narrateAt(before, event).filter(({ text }) => text.trim() !== ""),
  }));
  const beats = beatsAt(step.before, step.event);
  const scene = sceneOf(step);
  // In a fight the last blow stays on show until the next one lands.
  const recent =
    scene.kind === "battle" ? passages : passages.slice(passages.findLastIndex(({ opensTurn }) => opensTurn));
  const said = recent.findLast(({ lines }) => lines.some(isSentence))?.lines.filter(isSentence);
  return {
    step,
    scene,
    beats,
    passages: passages.filter(({ lines }) => lines.length > 0).slice(-PASSAGES_SHOWN),
    caption: said ? endingOf(said) : [line(summaryAt(step.after), "quiet")],
    duration: durationOf(beats, passages.at(-1)?.lines ?? []),
  };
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

/** The outcome comes last, so a long passage loses its start: up to a new sentence, if there is one. */
function endingOf(lines: readonly Line[]): readonly Line[] {
  const earliest = Math.max(0, lines.length - CAPTION_LINES);
  const startsSentence = (index: number): boolean => /[.!?]\W*$/.test(lines[index - 1]?.text ?? ".");
  return lines.slice(
    Math.max(
      earliest,
      lines.findIndex((_, index) => index >= earliest && startsSentence(index)),
    ),
  );
}

function isSentence({ tone, gauge }: Line): boolean {
  return tone !== "banner" && tone !== "heading" && gauge === undefined;
}

const BEAT_MILLISECONDS: Readonly<Record<Beat["kind"], number>> = {
  "battle-started": 800,
  "turn-started": 0,
  move: 600,
  hit: 950,
  miss: 850,
  heal: 850,
  hurt: 800,
  condition: 700,
  stage: 600,
  switch: 800,
  faint: 700,
  "battle-ended": 1000,
  "level-up": 1000,
  milestone: 1200,
};

function durationOf(beats: readonly Beat[], lines: readonly Line[]): number {
  const reading = lines.filter(isSentence).length > 0 ? 450 : 120;
  return Math.max(reading, ...beats.map(({ kind }) => BEAT_MILLISECONDS[kind]));
}
