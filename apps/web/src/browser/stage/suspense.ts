import type { Frame } from "./frame.ts";

/** Attributes for an element whose last line tells how a throw ends. They hide it until the ball has settled. */
export function suspenseOf({ beats }: Frame, speed: number): Record<string, unknown> {
  const thrown = beats.find((beat) => beat.kind === "catch");
  return thrown
    ? { "data-in-suspense": true, style: { "--pace": 1 / speed, "--shakes": thrown.shakes } }
    : {};
}
