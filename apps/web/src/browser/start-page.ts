import { restoreTheme, trackFocus } from "@turnlog/stage";
import { followPresses } from "./play/game/presses.ts";

/** What a page does once, before it draws anything. */
export function startPage(): void {
  restoreTheme();
  trackFocus();
  followPresses();
}
