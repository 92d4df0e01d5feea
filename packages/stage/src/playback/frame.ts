import { type Beat, type Figure, fightersOn, type Line, line, type Scene } from "@turnlog/core";

/** How many of the latest events a frame needs the passages of. */
export const EVENTS_NARRATED = 120;
/** Laying these out is most of what a seek costs. */
const PASSAGES_SHOWN = 48;
const CAPTION_LINES = 4;

/** What is said of one event. */
export interface EventNarration {
  readonly revision: number;
  readonly opensTurn: boolean;
  readonly lines: readonly Line[];
}

/** All that is on show at one revision. It depends on nothing else, so seeking and playing look the same. */
export interface Frame {
  readonly revision: number;
  readonly scene: Scene;
  readonly beats: readonly Beat[];
  /** Whom a switch in this frame takes off the stage. */
  readonly replaced?: Figure | undefined;
  /** The catch or escape, in this frame or an earlier one, that leaves one side's spot empty. */
  readonly exit?: (Beat & { readonly kind: "catch" | "flee" }) | undefined;
  /** The latest narration, oldest first. */
  readonly passages: readonly EventNarration[];
  /** The latest thing said, or else where things stand. */
  readonly caption: readonly Line[];
  /** How long it stays on show at normal speed, in milliseconds. */
  readonly duration: number;
}

/** `passages` end with that of the event on show. `summary` is the caption if they have nothing to say. */
export function frameOf(
  { passages: all, ...shown }: Omit<Frame, "caption" | "duration">,
  summary: () => string,
): Frame {
  const passages = all.map((each) => ({
    ...each,
    lines: each.lines.filter(({ text }) => text.trim() !== ""),
  }));
  // In a fight the last blow stays on show until the next one lands.
  const recent =
    shown.scene.kind === "battle"
      ? passages
      : passages.slice(passages.findLastIndex(({ opensTurn }) => opensTurn));
  const said = recent.findLast(({ lines }) => lines.some(isSentence))?.lines.filter(isSentence);
  return {
    ...shown,
    passages: passages.filter(({ lines }) => lines.length > 0).slice(-PASSAGES_SHOWN),
    caption: said ? endingOf(said) : [line(summary(), "quiet")],
    duration: durationOf(shown.beats, passages.at(-1)?.lines ?? []),
  };
}

/** `before` gives the scene before these beats, and is asked only if it is needed. */
export function replacedBy(beats: readonly Beat[], before: () => Scene | undefined): Figure | undefined {
  const spot = beats.find((beat) => beat.kind === "switch");
  const scene = spot && before();
  return spot && scene?.kind === "battle" ? fightersOn(scene, spot.side)[spot.position ?? 0] : undefined;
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

export function isSentence({ tone, gauge }: Line): boolean {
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
  change: 1000,
  faint: 700,
  "battle-ended": 1000,
  catch: 1700,
  flee: 600,
  arrive: 700,
  "level-up": 1000,
  milestone: 1200,
};

const LETTER_MILLISECONDS = 50;
const SHAKE_MILLISECONDS = 300;
const CEREMONY_MILLISECONDS = 3600;

function timeFor(beat: Beat): number {
  if (beat.kind === "milestone" && beat.staging) return CEREMONY_MILLISECONDS;
  return BEAT_MILLISECONDS[beat.kind] + (beat.kind === "catch" ? beat.shakes * SHAKE_MILLISECONDS : 0);
}

function durationOf(beats: readonly Beat[], lines: readonly Line[]): number {
  const reading = lines.filter(isSentence).length > 0 ? 450 : 120;
  return Math.max(reading, ...beats.map(timeFor));
}

/** Of what is said in this very frame, in a scene with a speaker. */
export function readingTimeOf({ scene, passages, revision }: Frame): number {
  const said = passages.at(-1);
  if (scene.speaker === undefined || said?.revision !== revision) return 0;
  return said.lines.reduce((time, { text }) => time + text.length * LETTER_MILLISECONDS, 0);
}
