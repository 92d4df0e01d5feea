import type { JSX } from "preact";
import { IconButton } from "../widgets/icon.tsx";
import { toggleMute, useSoundSwitch } from "./sound-switch.ts";

/** It is there only on a page that can make a sound. */
export function MuteButton(): JSX.Element | null {
  const { isMuted, sources } = useSoundSwitch();
  if (sources === 0) return null;
  return (
    <IconButton icon={isMuted ? "muted" : "sound"} label={isMuted ? "Unmute" : "Mute"} onClick={toggleMute} />
  );
}
