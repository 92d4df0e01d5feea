import { type Head, narrateAt, promptAt, type Question, type Step, sceneAt } from "@turnlog/core";
import { renderLines } from "./lines.ts";
import { renderMap } from "./map.ts";
import { renderPlaces } from "./places.ts";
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

/** What goes above a submenu's question. A graph of places is too large to draw at every question. */
export function renderSubmenuStatus(menu: Question<unknown>, head: Head, style: Style): string[] {
  const status = renderLines(menu.status, style);
  const scene = sceneAt(head);
  if (menu.kind !== "choice" || !menu.showsPlaces || scene.kind !== "places") return status;
  const map = renderPlaces(scene, ({ id }) => menu.choices.findIndex(({ node }) => node === id) + 1, style);
  return [...map, ...status];
}
