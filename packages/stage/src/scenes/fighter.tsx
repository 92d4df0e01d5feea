import {
  type Beat,
  type Figure,
  isSameSpot,
  otherSide,
  type Side,
  type Spot,
  spotAttacked,
} from "@turnlog/core";
import type { JSX } from "preact";
import { Ball } from "../art/ball.tsx";
import { looksOf, tintStyle } from "../art/looks.ts";
import { Portrait } from "../art/portrait.tsx";
import type { Frame } from "../playback/frame.ts";

interface Props extends Spot {
  readonly figure: Figure;
  readonly frame: Frame;
}

/** A figure that acts out the frame's beats. */
export function Fighter({
  figure,
  side,
  position,
  frame: { scene, beats, revision, replaced, exit },
}: Props): JSX.Element {
  const acts = beats.flatMap((beat) => actOf(beat, { side, position }, figure) ?? []);
  const badge = beats.find((beat) => beat.kind === "move")?.badge;
  const thrown = beats.find((beat) => beat.kind === "catch");
  const ball = [thrown, exit].find((beat) => beat?.kind === "catch" && beat.side !== side);
  const isGone =
    exit !== undefined && !beats.some(({ kind }) => kind === exit.kind) && leaverOf(exit) === side;
  const asSeen = (each: Figure): Figure =>
    side === "player" && scene.kind === "battle" ? { ...each, sprite: each.backSprite ?? each.sprite } : each;
  const style = { ...(badge && tintStyle(looksOf(badge))), "--shakes": thrown?.shakes ?? 0 };
  return (
    <div class={`fighter ${side}`} style={style} aria-hidden="true">
      {replaced && acts.includes("enters") && (
        <div key={`leaves ${revision}`} class={isDown(replaced) ? "actor down leaves" : "actor leaves"}>
          <Portrait {...asSeen(replaced)} />
        </div>
      )}
      {/* A new key starts the animations again, even when two events in a row call for the same. */}
      <div
        key={acts.length > 0 ? revision : "idle"}
        class={["actor", isDown(figure) ? "down" : "", isGone ? "gone" : "", ...acts].join(" ")}
      >
        {figure.aura && <span class="aura" style={tintStyle(looksOf(figure.aura))} />}
        <Portrait {...asSeen(figure)} />
        {acts.includes("struck") && <span class="burst" />}
      </div>
      {ball?.kind === "catch" && (
        <Ball key={`ball ${revision}`} isThrown={ball === thrown} holds={ball.caught} />
      )}
    </div>
  );
}

function isDown({ gauges }: Figure): boolean {
  return gauges.some(({ kind, value }) => kind === "hp" && value <= 0);
}

function leaverOf({ kind, side }: NonNullable<Frame["exit"]>): Side {
  return kind === "catch" ? otherSide(side) : side;
}

function actOf(beat: Beat, spot: Spot, { name }: Figure): string | undefined {
  const { side } = spot;
  const isIts = "side" in beat && beat.side !== null && isSameSpot({ ...beat, side: beat.side }, spot);
  switch (beat.kind) {
    case "battle-started":
      return "enters";
    case "hit":
    case "miss":
      if (isSameSpot(spotAttacked(beat), spot)) return beat.kind === "hit" ? "struck" : "dodges";
      return isIts ? "lunges" : undefined;
    case "heal":
      return isIts ? "glows" : undefined;
    case "hurt":
      return isIts ? "winces" : undefined;
    case "stage":
      if (!isIts) return undefined;
      return beat.by > 0 ? "swells" : "shrinks";
    case "condition":
      return isIts && beat.starts ? "shivers" : undefined;
    case "switch":
      return isIts ? "enters" : undefined;
    case "change":
      return isIts ? "changes" : undefined;
    case "catch":
      if (beat.side === side) return undefined;
      return beat.caught ? "taken" : "breaks-free";
    case "flee":
      if (beat.side !== side) return undefined;
      return beat.escaped ? "flees" : "dodges";
    case "faint":
      return isIts ? "down falls" : undefined;
    case "battle-ended":
      return beat.winner === side ? "cheers" : undefined;
    case "level-up":
      return side === "player" && (beat.name ?? name) === name ? "glows cheers" : undefined;
    default:
      return undefined;
  }
}
