import type { Beat, DuelScene, SheetScene } from "@turnlog/core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Backdrop } from "../art/backdrop.tsx";
import type { Frame } from "../log/frame.ts";
import { Lines } from "../ui/lines.tsx";
import { Facts } from "./facts.tsx";
import { Fighter } from "./fighter.tsx";
import { MapView } from "./map-view.tsx";
import { Nameplate, tintOf } from "./nameplate.tsx";

const MOST_FIGURES = 6;

interface Props {
  readonly frame: Frame;
  readonly speed?: number;
}

/** Draws whichever scene a game gives, and acts out the beats of the event on show. */
export function Stage({ frame, speed = 1 }: Props): JSX.Element {
  const { scene, beats, step } = frame;
  const shaken = beats.some((beat) => beat.kind === "hit" && beat.critical);
  const banner = beats.map(bannerOf).findLast((each) => each !== undefined);
  return (
    <div class={`stage stage-${scene.kind}${shaken ? " shaken" : ""}`} style={{ "--pace": 1 / speed }}>
      {scene.kind === "duel" && <Duel scene={scene} frame={frame} />}
      {scene.kind === "map" && <MapView scene={scene} frame={frame} />}
      {scene.kind === "sheet" && <Sheet scene={scene} frame={frame} />}
      {banner && (
        <div key={step.event.revision} class={`ribbon ${banner.tone}`} aria-hidden="true">
          {banner.text}
        </div>
      )}
    </div>
  );
}

/** The stage with its latest words beneath, for eyes only: the narration is what gets read out. */
export function Theatre({ frame, speed }: Props): JSX.Element {
  // A map needs more room, and keeps it: the buttons below must not jump about when a fight breaks out.
  const tall = useRef(false);
  tall.current ||= frame.scene.kind === "map";
  return (
    <section class={tall.current ? "theatre tall" : "theatre"} aria-label="Stage">
      <Stage frame={frame} speed={speed} />
      <div class="caption" aria-hidden="true">
        <Lines lines={frame.caption} />
      </div>
    </section>
  );
}

function Duel({ scene, frame }: { readonly scene: DuelScene; readonly frame: Frame }): JSX.Element {
  const move = frame.beats.find((beat) => beat.kind === "move");
  return (
    <>
      <Backdrop place={scene.place} />
      <div class="place">{scene.place}</div>
      {(["player", "opponent"] as const).map((side) => (
        <div key={side} class={`corner ${side}`}>
          <Fighter figure={scene[side]} side={side} frame={frame} />
          <Nameplate key={scene[side].id} figure={scene[side]} />
          {move?.side === side && (
            <div class="move" style={move.badge ? tintOf(move.badge) : undefined} aria-hidden="true">
              {move.name}
            </div>
          )}
        </div>
      ))}
    </>
  );
}

function Sheet({ scene, frame }: { readonly scene: SheetScene; readonly frame: Frame }): JSX.Element {
  const { title, figures, facts } = scene;
  return (
    <>
      <Backdrop place="meadow" />
      <div class={figures.length + facts.length === 0 ? "sheet-title alone" : "sheet-title"}>
        <bdi>{title}</bdi>
      </div>
      <div class={figures.length > 1 ? "cast crowd" : "cast"}>
        {figures.slice(0, MOST_FIGURES).map((figure, index) => (
          <div key={index} class="member">
            <Fighter figure={figure} side="player" frame={frame} />
            <Nameplate figure={figure} />
          </div>
        ))}
        <Facts facts={facts} />
      </div>
    </>
  );
}

function bannerOf(beat: Beat): { text: string; tone: string } | undefined {
  switch (beat.kind) {
    case "battle-started":
      return { text: "Battle!", tone: "neutral" };
    case "battle-ended":
      if (beat.winner === null) return { text: "Draw", tone: "neutral" };
      return beat.winner === "player" ? { text: "Victory", tone: "won" } : { text: "Defeat", tone: "lost" };
    case "level-up":
      return { text: `Level ${beat.level}!`, tone: "won" };
    case "milestone":
      return { text: beat.text, tone: "neutral" };
    default:
      return undefined;
  }
}
