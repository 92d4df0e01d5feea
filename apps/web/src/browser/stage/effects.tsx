import { type Beat, otherSide, type Side } from "@turnlog/core";
import type { JSX } from "preact";
import type { Frame } from "../log/frame.ts";
import { tintOf } from "./nameplate.tsx";

/** What the frame's beats say of one side, in words and numbers: its move, and what befell it. */
export function Effects({
  side,
  frame: { beats, step },
}: {
  readonly side: Side;
  readonly frame: Frame;
}): JSX.Element {
  const move = beats.find((beat) => beat.kind === "move");
  return (
    <div key={step.event.revision} class={`effects ${side}`} aria-hidden="true">
      {beats.map((beat) => popupOf(beat, side))}
      {move?.side === side && (
        <span class="move" style={move.badge ? tintOf(move.badge) : undefined}>
          {move.name}
        </span>
      )}
    </div>
  );
}

function popupOf(beat: Beat, side: Side): JSX.Element | undefined {
  if (beat.kind === "heal" && beat.side === side) return <span class="popup healed">+{beat.amount}</span>;
  if (beat.kind === "miss" && beat.side === otherSide(side)) return <span class="popup missed">Miss</span>;
  if (beat.kind !== "hit" || beat.side === side) return undefined;
  return (
    <span class={beat.critical ? "popup critical" : "popup"}>
      {beat.damage > 0 ? `−${beat.damage}` : "0"}
      {beat.critical && <small>Critical!</small>}
      {beat.effectiveness !== 1 && <small>{effectivenessOf(beat.effectiveness)}</small>}
    </span>
  );
}

function effectivenessOf(factor: number): string {
  if (factor === 0) return "No effect";
  return factor > 1 ? "Super effective" : "Resisted";
}
