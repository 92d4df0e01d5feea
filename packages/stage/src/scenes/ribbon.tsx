import type { Beat } from "@turnlog/core";
import type { JSX } from "preact";
import type { Frame } from "../playback/frame.ts";

/** The frame's great news, if it has any. Each scene keeps a place for it that is free of other text. */
export function Ribbon({ frame: { beats, revision } }: { readonly frame: Frame }): JSX.Element | null {
  const banner = beats.map(bannerOf).findLast((each) => each !== undefined);
  if (banner === undefined) return null;
  return (
    <div key={revision} class={`ribbon ${banner.tone}`} aria-hidden="true">
      {banner.text}
    </div>
  );
}

function bannerOf(beat: Beat): { text: string; tone: string } | undefined {
  switch (beat.kind) {
    case "battle-started":
      return { text: "Battle!", tone: "neutral" };
    case "battle-ended":
      if (beat.how)
        return beat.how === "caught" ? { text: "Caught!", tone: "won" } : { text: "Escape", tone: "neutral" };
      if (beat.winner === null) return { text: "Draw", tone: "neutral" };
      if (beat.victor) return { text: `${beat.victor} wins`, tone: "won" };
      return beat.winner === "player" ? { text: "Victory", tone: "won" } : { text: "Defeat", tone: "lost" };
    case "level-up":
      return { text: `${beat.name ? `${beat.name}: level` : "Level"} ${beat.level}!`, tone: "won" };
    case "milestone":
      return { text: beat.text, tone: "neutral" };
    default:
      return undefined;
  }
}
