import { type Beat, bytesOfAsset } from "@turnlog/core";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type FetchAsset, FetchAssetContext, loadAsset } from "../art/assets.ts";
import type { Playback } from "../playback/use-playback.ts";
import { criersIn } from "./criers.ts";
import type { Mixer, Recording } from "./mixer.ts";
import { addSource, GESTURES, useSoundSwitch } from "./sound-switch.ts";

/** Any faster, and the sounds of a fight would run into one noise. */
const TOP_SPEED = 4.5;
/** Between two cries of one event. */
const CRY_SECONDS = 0.6;
const HEARD: readonly Beat["kind"][] = ["hit", "miss", "heal", "faint", "catch", "level-up", "milestone"];

let mixer: Promise<Mixer | undefined> | undefined;

/** Its code is fetched for the first sound. A game that cannot have it plays on in silence. */
function openMixer(): Promise<Mixer | undefined> {
  mixer ??= import("./mixer.ts")
    .then(({ Mixer }) => new Mixer(GESTURES))
    .catch(() => {
      mixer = undefined;
      return undefined;
    });
  return mixer;
}

/** Plays a tune for as long as the caller is on show. */
export function useMusic(name: string | undefined): void {
  const fetchAsset = useContext(FetchAssetContext);
  const isOn = useSoundSource(name !== undefined);
  useEffect(() => {
    if (!isOn || name === undefined) return undefined;
    const playing = openMixer().then((each) => each?.loop(recordingOf(name, fetchAsset)));
    return () => void playing.then((stop) => stop?.());
  }, [name, isOn]);
}

/** The scene's music, and the sounds of each event as playback comes to it. Seeking makes none. */
export function useSound({ frame, speed, jumps, isHeld }: Playback): void {
  const fetchAsset = useContext(FetchAssetContext);
  const isOn = useSoundSource(true);
  useMusic(frame.scene.music);
  const last = useRef({ frame, jumps });
  useEffect(() => {
    const before = last.current.frame;
    // A skip ends at a page that waits to be read, and its news should still be heard.
    const isNext = frame.revision > before.revision && (jumps === last.current.jumps || isHeld);
    last.current = { frame, jumps };
    if (!isOn || !isNext || (speed > TOP_SPEED && !isHeld)) return;
    const beats = frame.beats.filter(({ kind }) => HEARD.includes(kind));
    const cries = criersIn(frame, before.scene).flatMap(({ cry }) => cry ?? []);
    if (beats.length + cries.length === 0) return;
    void openMixer().then((each) => {
      for (const beat of beats) each?.cue(beat, speed);
      for (const [index, cry] of cries.entries())
        each?.play(recordingOf(cry, fetchAsset), index * CRY_SECONDS);
    });
  }, [frame]);
}

/** Whether sound is allowed now. */
function useSoundSource(isSource: boolean): boolean {
  const { isMuted, hadGesture } = useSoundSwitch();
  useLayoutEffect(() => (isSource ? addSource() : undefined), [isSource]);
  return hadGesture && !isMuted;
}

function recordingOf(name: string, fetchAsset: FetchAsset | undefined): Recording {
  return { name, read: async () => bytesOfAsset((await loadAsset(name, fetchAsset)) ?? "") };
}
