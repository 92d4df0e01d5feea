import type { Beat, Figure, Side } from "@turnlog/core";
import type { JSX } from "preact";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Portrait } from "../art/portrait.tsx";
import type { Frame } from "./frame.ts";

interface Props {
  readonly figure: Figure;
  readonly side: Side;
  readonly frame: Frame;
}

/** A figure that acts out the frame's beats. */
export function Fighter({ figure, side, frame: { beats, revision } }: Props): JSX.Element {
  const down = figure.gauges.some(({ kind, value }) => kind === "hp" && value <= 0);
  const acts = beats.flatMap((beat) => actOf(beat, side) ?? []);
  const badge = beats.find((beat) => beat.kind === "move")?.badge;
  return (
    <div class={`fighter ${side}`} style={badge ? tintStyle(looksOf(badge)) : undefined} aria-hidden="true">
      {/* A new key starts the animations again, even when two events in a row call for the same. */}
      <div key={acts.length > 0 ? revision : "idle"} class={["actor", down ? "down" : "", ...acts].join(" ")}>
        <Portrait {...figure} />
        {acts.includes("struck") && <span class="burst" />}
      </div>
    </div>
  );
}

function actOf(beat: Beat, side: Side): string | undefined {
  switch (beat.kind) {
    case "battle-started":
      return "enters";
    case "hit":
      return beat.side === side ? "lunges" : "struck";
    case "miss":
      return beat.side === side ? "lunges" : "dodges";
    case "heal":
      return beat.side === side ? "glows" : undefined;
    case "hurt":
      return beat.side === side ? "winces" : undefined;
    case "stage":
      if (beat.side !== side) return undefined;
      return beat.by > 0 ? "swells" : "shrinks";
    case "condition":
      return beat.side === side && beat.starts ? "shivers" : undefined;
    case "switch":
      return beat.side === side ? "enters" : undefined;
    case "faint":
      return beat.side === side ? "down falls" : undefined;
    case "battle-ended":
      return beat.winner === side ? "cheers" : undefined;
    case "level-up":
      return side === "player" ? "glows cheers" : undefined;
    default:
      return undefined;
  }
}
