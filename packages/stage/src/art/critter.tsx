/** A creature put together from parts: its id picks the body and the face, and each badge adds a feature. */

import { type Badge, type Feature, looksFromName, randomFromName } from "@turnlog/core";
import type { JSX } from "preact";
import { looksOf } from "./looks.ts";

/** Each has its crown near (62, 34) and stands on y = 108, so that every feature fits every body. */
const BODIES = [
  "M62 33c23 0 36 18 36 41 0 22-14 34-37 34S24 96 24 74c0-23 15-41 38-41z",
  "M63 32c19 0 29 13 30 30 1 9 7 14 7 24 0 15-16 22-39 22S22 101 22 86c0-11 8-15 9-25 2-17 13-29 32-29z",
  "M62 35c26 0 40 14 40 36 0 25-16 37-41 37S21 96 21 72c0-23 15-37 41-37z",
  "M50 33h24c14 0 22 9 23 22l1 31c0 14-9 22-23 22H47c-14 0-23-8-22-22l2-31c1-13 9-22 23-22z",
];

const MOUTHS = [
  "M63 76q6 6 12 0",
  "M61 75q4 5 8 0 4 5 8 0",
  "M63 75h12q-1 8-6 8t-6-8z",
  "M62 77q7 3 14-2M71 78l2 4 2-6",
];

const MARKINGS = [
  "M33 62a4 4 0 1 0 .1 0zM38 76a3 3 0 1 0 .1 0zM41 52a2.5 2.5 0 1 0 .1 0z",
  "M28 66l13 4-14 4zM27 79l12 3-11 5z",
  "M55 38l3 11 3-12zM65 37l2 12 4-11z",
];

/** `skin` parts have the body's colour, `accent` parts the badge's own, and `light` parts shine. */
const PARTS: Readonly<Record<Feature, Readonly<Record<"skin" | "accent" | "light", string>>>> = {
  flame: {
    skin: "M32 98C14 100 8 86 11 72l8 1c0 9 5 13 13 11z",
    accent:
      "M46 42c-8-12 0-19 1-28 4 3 6 6 7 9 1-8 5-15 12-20-1 9 3 13 7 17l4-7c7 10 8 19 0 29zM15 77C1 73 3 60 8 53l3 5c0-6 3-11 8-15-1 9 8 13 7 23-1 7-5 11-11 11z",
    light: "M55 37c-3-7 4-10 8-18 4 7 11 11 7 18zM15 73c-6-3-3-9 1-14 4 5 6 12-1 14z",
  },
  fin: {
    skin: "M32 99C20 99 14 93 12 85l8-5c3 4 7 5 12 4z",
    accent:
      "M46 42c2-13-1-22-7-29 19 0 35 8 40 27zM17 88C7 91 2 86 1 78c5 1 8 0 10-2-1-5 1-10 6-13 7 7 8 18 0 25zM30 64 14 50c8-4 17-2 23 3z",
    light: "M52 21c8 2 14 7 17 13h-5c-3-5-7-10-12-13zM100 30c4 6 5 9 0 11-5-2-4-5 0-11z",
  },
  leaf: {
    skin: "M59 38c1-8 1-12-1-17l5-1c2 6 3 11 2 18z",
    accent:
      "M61 24C46 30 33 23 29 9c15-5 29 0 32 15zM62 23C63 8 77 0 96 4c-3 17-17 25-34 19zM29 95C12 98 3 86 4 71c15 1 25 9 25 24z",
    light:
      "M66 20c6-7 13-11 21-12-7 3-14 7-21 12zM57 21c-6-5-12-8-20-9 7 3 13 6 20 9zM24 91 10 77c7 3 11 8 14 14z",
  },
  spark: {
    skin: "M37 49 31 22l24 15zM72 36l21-15-3 29z",
    accent: "M30 97 9 86l10-8L3 64l13-6-5-16 21 21-11 5 13 12zM57 35l4-13h-7L68 3l-2 13h8l-9 19z",
    light: "M38 40l-2-10 9 7zM81 37l8-7-1 11z",
  },
  crag: {
    skin: "M28 104l-14 1-6-9 5-10 15 1z",
    accent:
      "M50 40l2-20 11-12 10 13 2 19zM34 54l-5-22 10-5 14 13zM76 40l11-13 8 6-5 21zM28 80 11 66l5-11 16 4z",
    light: "M63 13l6 9 1 12h-6zM38 31l8 8-6 4z",
  },
  wings: {
    skin: "M58 37c-6-7-8-14-6-21 6 3 10 8 12 13 2-6 6-9 12-10 0 8-3 14-8 18z",
    accent:
      "M34 84C20 86 13 81 12 76l7-2C9 72 5 66 5 60l8 1C4 54 2 44 4 33c18 5 31 17 34 30zM90 58c5-12 14-19 26-22 2 9 0 16-6 21l6 1c-1 7-6 11-12 12l4 3c-3 4-9 5-16 3z",
    light: "M10 42c9 4 16 10 20 18-8-4-15-10-20-18z",
  },
  gem: {
    skin: "M36 54C24 48 20 36 22 25c13 1 23 7 28 15zM76 39c6-8 15-13 27-13 1 11-3 22-14 28z",
    accent: "M63 3l10 13-10 14-10-14zM15 74a9 9 0 1 0 .1 0z",
    light: "M63 8l5 8h-10zM33 43c-3-3-5-7-5-11 5 1 9 4 12 7zM12 78a3 3 0 1 0 .1 0z",
  },
  ears: {
    skin: "M36 54C24 44 24 26 31 15c12 3 21 12 24 23zM70 37c4-11 13-19 25-21 6 12 4 28-7 38z",
    accent: "M31 99C10 102 0 84 6 63c6 9 14 8 19 13s6 12 6 23z",
    light: "M37 41c-4-5-5-11-3-18 6 3 10 7 12 12zM79 36c3-6 7-10 13-12 2 6 0 13-4 18z",
  },
  feelers: {
    skin: "M51 39c-1-9-5-15-11-19l3-4c8 5 12 12 13 22zM69 38c1-10 6-17 14-22l3 4c-7 4-11 10-12 19z",
    accent: "M39 8a7 7 0 1 0 .1 0zM87 8a7 7 0 1 0 .1 0zM32 78C14 82 3 72 5 56c15-2 27 7 27 22z",
    light: "M37 11a2 2 0 1 0 .1 0zM85 11a2 2 0 1 0 .1 0z",
  },
};

export function Critter({
  id,
  badges,
}: {
  readonly id: string;
  readonly badges: readonly Badge[];
}): JSX.Element {
  const random = randomFromName(id);
  const [first = looksFromName(id), second] = badges.map(looksOf);
  const colours = {
    "--hue": first.hue + random.int(-12, 12),
    "--chroma": first.chroma,
    "--accent-hue": second?.hue ?? first.hue - 18,
    "--accent-chroma": (second ?? first).chroma + 0.03,
  };
  const body = random.pick(BODIES);
  const parts = PARTS[first.feature];
  const eye = random.int(6, 8);
  return (
    <g class="critter" style={colours}>
      {second?.feature === "wings" && <path class="accent" d={PARTS.wings.accent} />}
      <path class="skin" d={parts.skin} />
      <path class="accent" d={parts.accent} />
      <path class="light" d={parts.light} />
      <path class="shade" d="M36 104a12 7 0 1 0 24 2zM68 106a12 7 0 1 0 24-2z" />
      <path class="skin" d={body} />
      <path class="belly" d="M46 100c0-20 42-20 42-3-5 7-14 9-25 9-7 0-13-2-17-6z" />
      <path class="marking" d={random.pick(MARKINGS)} />
      <path class="gloss" d="M38 50c4-7 10-10 16-11" />
      <path class="limb" d="M36 86c0 7 4 11 9 9" />
      {[55, 82].map((x) => (
        <g key={x} class="eye">
          <ellipse cx={x} cy={64} rx={eye - 2} ry={eye} />
          <circle class="glint" cx={x + 1.5} cy={61} r={2.2} />
        </g>
      ))}
      {random.chance(1, 2) && <path class="limb" d="M49 52l11 4M88 52l-10 4" />}
      <path class="cheek" d="M43 75h5M86 75h4" />
      <path class="mouth" d={random.pick(MOUTHS)} />
    </g>
  );
}
