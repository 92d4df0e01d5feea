import type { Scene } from "@turnlog/core";
import type { JSX } from "preact";
import { Backdrop } from "../art/backdrop.tsx";
import { Portrait } from "../art/portrait.tsx";
import type { Frame } from "../playback/frame.ts";
import { Ribbon } from "./ribbon.tsx";

/** The place from close up, and whoever speaks there. The words are in the box below. */
export function Talk({ frame }: { readonly frame: Frame }): JSX.Element {
  const { speaker, backdrop } = frame.scene;
  const place = placeOf(frame.scene);
  return (
    <>
      <Backdrop place={place} picture={backdrop} />
      {place && (
        <div class="surroundings">
          <div class="place">{place}</div>
        </div>
      )}
      <Ribbon frame={frame} />
      {speaker && (
        <>
          <div key={speaker.id} class="speaker">
            <Portrait {...speaker} isPerson={speaker.badges.length === 0} />
          </div>
          <div class="speaker-name">
            <bdi>{`${speaker.caption} ${speaker.name}`.trim()}</bdi>
          </div>
        </>
      )}
    </>
  );
}

function placeOf(scene: Scene): string {
  if (scene.kind === "places") return scene.nodes.find(({ status }) => status === "current")?.name ?? "";
  return scene.kind === "battle" ? scene.place : "";
}
