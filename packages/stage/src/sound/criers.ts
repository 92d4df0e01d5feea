import { type Beat, type Figure, fightersOn, type Scene } from "@turnlog/core";
import type { Frame } from "../playback/frame.ts";

/** Those who are heard in a frame, in order. `before` is the scene that it follows. */
export function criersIn({ beats, scene }: Pick<Frame, "beats" | "scene">, before: Scene): Figure[] {
  const endsPreview = before.kind === "battle" && before.isPreview;
  const opensBattle = endsPreview || beats.some(({ kind }) => kind === "battle-started");
  const criers = [...(opensBattle ? leadsIn(scene) : []), ...beats.map((beat) => crierOf(beat, scene))];
  return criers.filter((figure) => figure !== undefined);
}

function leadsIn(scene: Scene): (Figure | undefined)[] {
  if (scene.kind !== "battle" || scene.isPreview) return [];
  return [...fightersOn(scene, "opponent"), ...fightersOn(scene, "player")];
}

function crierOf(beat: Beat, scene: Scene): Figure | undefined {
  if (beat.kind === "milestone" && beat.staging?.kind === "transformation") return beat.staging.into;
  if (scene.kind !== "battle" || (beat.kind !== "switch" && beat.kind !== "faint")) return undefined;
  return fightersOn(scene, beat.side)[beat.position ?? 0];
}
