/** Whether the page may make a sound, and whether anything on it would. */
import { useLayoutEffect, useState } from "preact/hooks";
import { storage } from "../widgets/storage.ts";

const STORAGE_KEY = "turnlog-muted";
/** Browsers allow sound only after one of these. */
export const GESTURES = ["click", "keydown"] as const;

interface SoundSwitch {
  readonly isMuted: boolean;
  readonly hadGesture: boolean;
  /** How many of the things on show can make a sound. */
  readonly sources: number;
}

let current: SoundSwitch | undefined;
const listeners = new Set<(now: SoundSwitch) => void>();

function soundSwitch(): SoundSwitch {
  if (current) return current;
  const note = ({ isTrusted }: Event): void => {
    if (isTrusted && !current?.hadGesture) change({ hadGesture: true });
  };
  for (const gesture of GESTURES) addEventListener(gesture, note);
  current = { isMuted: storage()?.getItem(STORAGE_KEY) === "yes", hadGesture: false, sources: 0 };
  return current;
}

function change(changes: Partial<SoundSwitch>): void {
  current = { ...soundSwitch(), ...changes };
  for (const listener of listeners) listener(current);
}

export function toggleMute(): void {
  const isMuted = !soundSwitch().isMuted;
  change({ isMuted });
  storage()?.setItem(STORAGE_KEY, isMuted ? "yes" : "no");
}

/** Returns the function that takes it away again. */
export function addSource(): () => void {
  change({ sources: soundSwitch().sources + 1 });
  return () => change({ sources: soundSwitch().sources - 1 });
}

export function useSoundSwitch(): SoundSwitch {
  const [now, setNow] = useState(soundSwitch);
  useLayoutEffect(() => {
    listeners.add(setNow);
    setNow(soundSwitch());
    return () => void listeners.delete(setNow);
  }, []);
  return now;
}
