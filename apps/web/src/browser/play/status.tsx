import type { Line, Scene } from "@turnlog/core";
import type { JSX } from "preact";
import { Lines } from "../ui/lines.tsx";

/** Where things stand. In a fight the stage shows most of that, so there it is folded away. */
export function Status({
  lines,
  scene,
}: {
  readonly lines: readonly Line[];
  readonly scene: Scene;
}): JSX.Element {
  if (scene.kind === "battle" && lines.some(({ gauge }) => gauge?.kind === "hp")) {
    return (
      <details class="status">
        <summary>Details</summary>
        <Lines lines={lines} />
      </details>
    );
  }
  return (
    <div class="status">
      <Lines lines={lines.filter(({ tone, gauge }) => tone !== "heading" && gauge === undefined)} />
    </div>
  );
}
