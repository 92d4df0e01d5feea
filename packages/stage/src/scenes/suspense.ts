import type { Frame } from "../playback/frame.ts";

/** Attributes for an element whose last line tells how a throw or a transformation ends. They hide it until then. */
export function suspenseOf({ beats }: Frame, speed: number): Record<string, unknown> {
  if (beats.some((beat) => beat.kind === "milestone" && beat.staging?.kind === "transformation"))
    return { "data-in-suspense": true, style: { "--settled": `calc(var(--motion) * 2.2 / ${speed})` } };
  const thrown = beats.find((beat) => beat.kind === "catch");
  return thrown
    ? { "data-in-suspense": true, style: { "--pace": 1 / speed, "--shakes": thrown.shakes } }
    : {};
}
