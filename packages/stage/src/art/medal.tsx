import { type Badge, type Feature, randomFromName } from "@turnlog/core";
import type { JSX } from "preact";
import { looksOf, tintStyle } from "./looks.ts";

/** On a square from -20 to 20. */
const DEVICES: Readonly<Record<Feature, string>> = {
  flame: "M1-9C2-4 7-2 6 3A6 6 0 0 1-6 3Q-6-1-3-3Q-3 0-1 0Q-3-5 1-9z",
  fin: "M0-9Q6-1 6 2A6 6 0 0 1-6 2Q-6-1 0-9z",
  leaf: "M7-7Q8 7-4 6L-7 8-5 4Q-8-7 7-7z",
  spark: "M3-9-6 2H-1L-3 9 6-2H1z",
  crag: "M-8 6-3-7 1 0 4-3 8 6z",
  wings: "M0 6Q-8 4-9-5Q-3-4 0 0Q3-4 9-5Q8 4 0 6z",
  gem: "M0-9 2.5-2.5 9 0 2.5 2.5 0 9-2.5 2.5-9 0-2.5-2.5z",
  ears: "M-7-7-2-3H2L7-7V1A7 6 0 0 1-7 1z",
  feelers: "M3-8A8 8 0 1 0 8 3 6.5 6.5 0 0 1 3-8z",
};

/** Its outline comes from its name, so that two of one colour still differ. */
export function Medal({ badge }: { readonly badge: Badge }): JSX.Element {
  const looks = looksOf(badge);
  const points = randomFromName(badge.label).int(5, 12);
  const outline = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 === 0 ? 19 : 14.5];
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
  });
  return (
    <svg class="item-icon medal" viewBox="-20 -20 40 40" style={tintStyle(looks)} aria-hidden="true">
      <polygon class="paint-metal" points={outline.join(" ")} />
      <circle class="paint-body" r="12" />
      <path class="paint-glass" d={DEVICES[looks.feature]} />
    </svg>
  );
}
