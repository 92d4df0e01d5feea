import { type BattleScene, fightersOn, type Scene, type SheetScene, SIDES } from "@turnlog/core";
import type { JSX } from "preact";
import { Backdrop } from "../art/backdrop.tsx";
import type { Frame } from "../playback/frame.ts";
import { Bench } from "./bench.tsx";
import { Ceremony, isStaged } from "./ceremony.tsx";
import { Effects } from "./effects.tsx";
import { Facts } from "./facts.tsx";
import { Fighter } from "./fighter.tsx";
import { Lines } from "./lines.tsx";
import { MapView } from "./map-view.tsx";
import { Nameplate } from "./nameplate.tsx";
import { PlacesView } from "./places-view.tsx";
import { Rank, Roster } from "./ranks.tsx";
import { Ribbon } from "./ribbon.tsx";
import { suspenseOf } from "./suspense.ts";
import { Tags } from "./tags.tsx";
import { Talk } from "./talk.tsx";
import { useSteadyHeight } from "./use-steady-height.ts";
import { Weather } from "./weather.tsx";

const MOST_FIGURES = 6;

interface Props {
  readonly frame: Frame;
  readonly speed?: number;
  /** Told the id of a place that is clicked on a map. */
  readonly onPlace?: ((id: string) => void) | undefined;
}

/** Draws whichever scene a game gives, and acts out the beats of the event on show. */
export function Stage({ frame, speed = 1, onPlace }: Props): JSX.Element {
  const { scene, beats } = frame;
  const milestone = beats.find(isStaged);
  if (milestone) {
    return (
      <div class="stage stage-ceremony" style={{ "--pace": 1 / speed }}>
        <Ceremony key={frame.revision} {...milestone} />
      </div>
    );
  }
  if (scene.speaker !== undefined) {
    return (
      <div class="stage stage-talk" style={{ "--pace": 1 / speed }}>
        <Talk frame={frame} />
      </div>
    );
  }
  const shaken = beats.some((beat) => beat.kind === "hit" && beat.critical);
  const looks = [`stage stage-${scene.kind}`, shaken && "shaken", isCrowded(scene) && "in-ranks"];
  return (
    <div class={looks.filter(Boolean).join(" ")} style={{ "--pace": 1 / speed }}>
      {scene.kind === "battle" && <BattleStage scene={scene} frame={frame} />}
      {scene.kind === "map" && <MapView scene={scene} frame={frame} />}
      {scene.kind === "places" && <PlacesView scene={scene} frame={frame} onPlace={onPlace} />}
      {scene.kind === "sheet" && <Sheet scene={scene} frame={frame} />}
    </div>
  );
}

/** The stage with its latest words beneath, for eyes only: the narration is what gets read out. */
export function Theatre({ frame, speed = 1, onPlace }: Props): JSX.Element {
  return (
    <section ref={useSteadyHeight()} class="theatre" aria-label="Stage">
      <Stage frame={frame} speed={speed} onPlace={onPlace} />
      <div class="caption" {...suspenseOf(frame, speed)} aria-hidden="true">
        <Lines lines={frame.caption} />
      </div>
    </section>
  );
}

/** A corner has room for one fighter. */
function isCrowded(scene: Scene): boolean {
  return scene.kind === "battle" && (scene.isPreview === true || fightersOn(scene, "player").length > 1);
}

function BattleStage({ scene, frame }: { readonly scene: BattleScene; readonly frame: Frame }): JSX.Element {
  return (
    <>
      <Backdrop place={scene.place} picture={scene.backdrop} />
      <Weather field={scene.field} />
      <div class="surroundings">
        <div class="place">{scene.place}</div>
        <Tags tags={scene.field} />
      </div>
      {SIDES.map((side) => {
        const party = scene.parties?.[side];
        if (party && scene.isPreview) return <Roster key={side} party={party} side={side} />;
        if (party && isCrowded(scene)) return <Rank key={side} {...{ scene, party, side, frame }} />;
        return (
          <div key={side} class={`corner ${side}`}>
            <Fighter figure={scene[side]} side={side} frame={frame} />
            <Nameplate key={`${scene[side].id} ${party?.active}`} figure={scene[side]}>
              {party && <Bench party={party} />}
            </Nameplate>
            <Effects side={side} frame={frame} />
          </div>
        );
      })}
      <Ribbon frame={frame} />
    </>
  );
}

function Sheet({ scene, frame }: { readonly scene: SheetScene; readonly frame: Frame }): JSX.Element {
  const { title, figures, facts } = scene;
  return (
    <>
      <Backdrop place="meadow" picture={scene.backdrop} />
      <div class={figures.length + facts.length === 0 ? "sheet-title alone" : "sheet-title"}>
        <bdi>{title}</bdi>
      </div>
      <Ribbon frame={frame} />
      <div class={figures.length > 1 ? "cast crowd" : "cast"}>
        {figures.slice(0, MOST_FIGURES).map((figure, index) => (
          <div key={index} class="member">
            <Fighter figure={figure} side="player" frame={frame} />
            <Nameplate figure={figure} />
            {figures.length === 1 && <Effects side="player" frame={frame} />}
          </div>
        ))}
        <Facts facts={facts} />
      </div>
    </>
  );
}
