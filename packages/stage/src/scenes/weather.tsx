import type { Tag } from "@turnlog/core";
import type { JSX } from "preact";

/** Each is a class. As with a landscape, the name decides, so that a pack's own weather is drawn too. */
const LOOKS = [
  ["sand", /sand|dust/i],
  ["snow", /hail|snow|sleet|blizzard/i],
  ["rain", /\brain|storm|drizzle|downpour/i],
  ["glare", /\bsun|drought|heat/i],
  ["haze", /mist|fog|haze|smog/i],
] as const;

/** What is on the field, drawn over the landscape. */
export function Weather({ field = [] }: { readonly field: readonly Tag[] | undefined }): JSX.Element | null {
  const [look] = LOOKS.find(([, words]) => field.some(({ label }) => words.test(label))) ?? [];
  return look ? <div class={`weather weather-${look}`} /> : null;
}
