export { FetchAssetContext, knownAssets, rememberAssets } from "./art/assets.ts";
export { Backdrop } from "./art/backdrop.tsx";
export { looksOf, tintStyle } from "./art/looks.ts";
export { Portrait } from "./art/portrait.tsx";
export {
  EVENTS_NARRATED,
  type EventNarration,
  type Frame,
  frameOf,
  isSentence,
  replacedBy,
} from "./playback/frame.ts";
export { afterReading, linesOn } from "./playback/pages.ts";
export { isMoving, keepsUp } from "./playback/playhead.ts";
export {
  type Frames,
  PLAYER_LAG_MILLISECONDS,
  PLAYER_SPEED,
  type Playback,
  usePlayback,
} from "./playback/use-playback.ts";
export { shareOf } from "./scenes/bar.tsx";
export { healthOf } from "./scenes/bench.tsx";
export { Facts } from "./scenes/facts.tsx";
export { Lines } from "./scenes/lines.tsx";
export { Badges } from "./scenes/nameplate.tsx";
export { Narration, Story } from "./scenes/narration.tsx";
export { Stage, Theatre } from "./scenes/stage.tsx";
export { suspenseOf } from "./scenes/suspense.ts";
export { CardView } from "./screens/card.tsx";
export { SheetView } from "./screens/sheet.tsx";
export { MuteButton } from "./sound/mute-button.tsx";
export { useMusic, useSound } from "./sound/use-sound.ts";
export { Dialog } from "./widgets/dialog.tsx";
export { Icon, IconButton } from "./widgets/icon.tsx";
export { type Pin, Plot, type Point } from "./widgets/plot.tsx";
export { Segments } from "./widgets/segments.tsx";
export { stepThrough } from "./widgets/step-through.ts";
export { storage } from "./widgets/storage.ts";
export { restoreTheme, toggleTheme } from "./widgets/theme.ts";
export { type KeyHelp, trackFocus, useAnyKey, useKeys } from "./widgets/use-keys.ts";
export { type Latest, useLatest } from "./widgets/use-latest.ts";
export { type Loaded, useLoaded } from "./widgets/use-loaded.ts";
export { useWhenReady } from "./widgets/use-when-ready.ts";
