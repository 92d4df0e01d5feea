/** All that the page does with Web Audio. It imports no code of the page's, so that it is one small file, fetched late. */
import type { Beat } from "@turnlog/core";
import { type Note, notesOf } from "./cues.ts";

const MUSIC_VOLUME = 0.5;
const NOTE_VOLUME = 0.12;
const FADE_SECONDS = 0.15;
/** A decoded minute takes over 20 MB, so only a place's tune and its battle's are kept. */
const TUNES_KEPT = 2;
const SOUNDS_KEPT = 24;
/** A cry that took longer than this to come belongs to something that is no longer on the stage. */
const LATEST_MILLISECONDS = 1000;

export interface Recording {
  readonly name: string;
  read(): Promise<Uint8Array<ArrayBuffer> | undefined>;
}

type Decoded = Map<string, AudioBuffer>;

export class Mixer {
  readonly #context = new AudioContext();
  readonly #tunes: Decoded = new Map();
  readonly #sounds: Decoded = new Map();

  constructor(gestures: readonly string[]) {
    const follow = (): void => void (document.hidden ? this.#context.suspend() : this.#context.resume());
    // Safari lets sound start only during a gesture, and not just after one.
    for (const type of [...gestures, "visibilitychange"]) document.addEventListener(type, follow);
  }

  /** Returns the function that fades it out. */
  loop(recording: Recording): () => void {
    const context = this.#context;
    const volume = new GainNode(context, { gain: MUSIC_VOLUME });
    let source: AudioBufferSourceNode | undefined;
    let isWanted = true;
    void this.#decode(recording, this.#tunes, TUNES_KEPT).then((buffer) => {
      if (!buffer || !isWanted) return;
      source = new AudioBufferSourceNode(context, { buffer, loop: true });
      source.connect(volume).connect(context.destination);
      source.start();
    });
    return () => {
      isWanted = false;
      volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
      source?.stop(context.currentTime + FADE_SECONDS);
    };
  }

  play(recording: Recording, afterSeconds: number): void {
    const asked = performance.now();
    void this.#decode(recording, this.#sounds, SOUNDS_KEPT).then((buffer) => {
      if (!buffer || performance.now() - asked > LATEST_MILLISECONDS) return;
      const source = new AudioBufferSourceNode(this.#context, { buffer });
      source.connect(this.#context.destination);
      source.start(this.#context.currentTime + afterSeconds);
    });
  }

  /** `speed` is that at which the stage acts the beat out. */
  cue(beat: Beat, speed: number): void {
    for (const note of notesOf(beat, speed)) this.#sound(note);
  }

  #sound({ wave, at, seconds, from, to = from }: Note): void {
    const context = this.#context;
    const [start, end] = [context.currentTime + at, context.currentTime + at + seconds];
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const volume = new GainNode(context, { gain: 0 });
    // A note that starts or stops at once clicks.
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(NOTE_VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(NOTE_VOLUME / 50, end);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }

  /** Nothing if it is missing, or in a format that this browser lacks. `kept` has the latest to be used last. */
  async #decode({ name, read }: Recording, kept: Decoded, most: number): Promise<AudioBuffer | undefined> {
    const decodeAnew = async (): Promise<AudioBuffer | undefined> => {
      const bytes = await read();
      return bytes && this.#context.decodeAudioData(bytes.slice().buffer).catch(() => undefined);
    };
    const buffer = kept.get(name) ?? (await decodeAnew());
    kept.delete(name);
    if (buffer) kept.set(name, buffer);
    for (const stale of [...kept.keys()].slice(0, -most)) kept.delete(stale);
    return buffer;
  }
}
