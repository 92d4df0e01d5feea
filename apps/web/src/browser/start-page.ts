import { followPresses } from "./play/presses.ts";
import { restoreTheme } from "./ui/theme.ts";
import { trackFocus } from "./ui/use-keys.ts";

/** What a page does once, before it draws anything. */
export function startPage(): void {
  restoreTheme();
  trackFocus();
  followPresses();
}
