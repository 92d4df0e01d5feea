import { type Beat, isSameSpot, type Spot, spotAttacked } from "@turnlog/core";
import type { JSX } from "preact";
import { looksOf, tintStyle } from "../art/looks.ts";
import type { Frame } from "../playback/frame.ts";

const MOST_ARROWS = 3;

/** What the frame's beats say of one fighter, in words and numbers: its move, and what befell it. */
export function Effects({
  frame: { beats, revision },
  ...spot
}: Spot & { readonly frame: Frame }): JSX.Element {
  const move = beats.find((beat) => beat.kind === "move");
  return (
    <div key={revision} class={`effects ${spot.side}`} aria-hidden="true">
      {beats.map((beat) => popupOf(beat, spot))}
      {move && isSameSpot(move, spot) && (
        <span class="move" style={move.badge ? tintStyle(looksOf(move.badge)) : undefined}>
          {move.name}
        </span>
      )}
    </div>
  );
}

function popupOf(beat: Beat, spot: Spot): JSX.Element | undefined {
  if (!("side" in beat) || beat.side === null) return undefined;
  const befalls =
    beat.kind === "hit" || beat.kind === "miss" ? spotAttacked(beat) : { ...beat, side: beat.side };
  if (!isSameSpot(befalls, spot)) return undefined;
  switch (beat.kind) {
    case "hit":
      return (
        <span class={beat.critical ? "popup critical" : "popup"}>
          {beat.damage > 0 ? `−${sizeOf(beat.damage, beat.percent)}` : "0"}
          {beat.critical && <small>Critical!</small>}
          {beat.effectiveness !== 1 && <small>{effectivenessOf(beat.effectiveness)}</small>}
        </span>
      );
    case "miss":
      return <span class="popup missed">Miss</span>;
    case "heal":
      return <span class="popup healed">+{sizeOf(beat.amount, beat.percent)}</span>;
    case "hurt":
      return (
        <span class="popup hurt">
          −{sizeOf(beat.damage, beat.percent)}
          <small>{beat.cause}</small>
        </span>
      );
    case "stage":
      return (
        <span class={beat.by > 0 ? "popup raised" : "popup lowered"}>
          {(beat.by > 0 ? "▲" : "▼").repeat(Math.min(MOST_ARROWS, Math.abs(beat.by)))}
          <small>{beat.stat}</small>
        </span>
      );
    case "change":
    case "condition":
      return beat.kind === "change" || beat.starts ? (
        <span class="popup">
          <small>{beat.name}</small>
        </span>
      ) : undefined;
    default:
      return undefined;
  }
}

function sizeOf(hp: number, percent: number | undefined): string {
  return percent === undefined ? String(hp) : `${percent}%`;
}

function effectivenessOf(factor: number): string {
  if (factor === 0) return "No effect";
  return factor > 1 ? "Super effective" : "Resisted";
}
