import { type Head, narrateAt, promptAt, type Step, sceneAt } from "@turnlog/core";
import { renderLines } from "./lines.ts";
import { renderMap } from "./map.ts";
import type { Style } from "./style.ts";

/** What these events look like. Live play and replays both come through here. */
export function renderSteps(steps: readonly Step[], style: Style): string[] {
  return steps.flatMap(({ before, event }) => renderLines(narrateAt(before, event), style));
}

/** Where things stand: all that goes above the next question. Only a map needs more than the status says. */
export function renderStatus(head: Head, style: Style): string[] {
  const scene = sceneAt(head);
  return [
    ...(scene.kind === "map" ? renderMap(scene, style) : []),
    ...renderLines(promptAt(head).status, style),
  ];
}
