/** The page's own sounds, as notes. */
import type { Beat } from "@turnlog/core";

/** Times are in seconds from the beat's start, and pitches in hertz. */
export interface Note {
  readonly wave: OscillatorType;
  readonly at: number;
  readonly seconds: number;
  readonly from: number;
  /** The pitch that it slides to. */
  readonly to?: number;
}

/** When the stage shows each, at normal speed. */
const BLOW_LANDS = 0.12;
const BALL_LANDS = 0.65;
const SHAKE = 0.3;

export function notesOf(beat: Beat, speed: number): Note[] {
  switch (beat.kind) {
    case "hit":
      return blow(BLOW_LANDS / speed, beat.effectiveness, beat.critical);
    case "miss":
      return [{ wave: "sine", at: BLOW_LANDS / speed, seconds: 0.18, from: 900, to: 300 }];
    case "heal":
      return tune("sine", 0, 0.07, [7, 11, 14]);
    case "faint":
      return [{ wave: "triangle", at: 0, seconds: 0.45, from: 330, to: 55 }];
    case "catch":
      return throwOfBall(beat.shakes, beat.caught, speed);
    case "level-up":
      return tune("triangle", 0, 0.08, [0, 7, 12, 16]);
    case "milestone":
      if (beat.staging?.kind === "award") return tune("square", 0, 0.13, [0, 5, 9, 7, 12, 9, 14, 17]);
      return beat.staging?.kind === "chapter" ? tune("sine", 0, 0.3, [-5, 2, 7]) : [];
    default:
      return [];
  }
}

function blow(at: number, effectiveness: number, isCritical: boolean): Note[] {
  if (effectiveness < 1) return [{ wave: "triangle", at, seconds: 0.1, from: 170, to: 80 }];
  const thud: Note = { wave: "square", at, seconds: 0.14, from: 240, to: 50 };
  const crack: Note = { wave: "sawtooth", at: at + 0.05, seconds: 0.22, from: 760, to: 70 };
  return effectiveness > 1 || isCritical ? [thud, crack] : [thud];
}

function throwOfBall(shakes: number, isCaught: boolean, speed: number): Note[] {
  const after = (count: number): number => (BALL_LANDS + count * SHAKE) / speed;
  const escaping: Note = { wave: "sawtooth", at: after(shakes), seconds: 0.16, from: 200, to: 620 };
  return [
    { wave: "sine", at: 0, seconds: 0.3, from: 320, to: 980 },
    ...Array.from(
      { length: shakes },
      (_, count): Note => ({ wave: "square", at: after(count), seconds: 0.05, from: 150 }),
    ),
    ...(isCaught ? tune("triangle", after(shakes), 0.1, [4, 9, 7, 16]) : [escaping]),
  ];
}

/** Semitones above the C over middle C, one every `step`. The last rings on. */
function tune(wave: OscillatorType, at: number, step: number, semitones: readonly number[]): Note[] {
  return semitones.map((semitone, index) => ({
    wave,
    at: at + index * step,
    seconds: step * (index === semitones.length - 1 ? 5 : 1.6),
    from: 523.25 * 2 ** (semitone / 12),
  }));
}
