import { toId } from "../text/text.ts";
import { diceFor, type Random } from "../values/random.ts";

/** A colour as OKLCH has it, but for its lightness, which each view chooses to suit its background. */
export interface Tint {
  readonly hue: number;
  readonly chroma: number;
}

export const COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "cyan",
  "blue",
  "purple",
  "pink",
  "brown",
  "grey",
] as const;
export type Colour = (typeof COLOURS)[number];

export const TINTS: Readonly<Record<Colour, Tint>> = {
  red: { hue: 25, chroma: 0.17 },
  orange: { hue: 52, chroma: 0.17 },
  yellow: { hue: 95, chroma: 0.17 },
  green: { hue: 145, chroma: 0.15 },
  cyan: { hue: 205, chroma: 0.11 },
  blue: { hue: 255, chroma: 0.15 },
  purple: { hue: 305, chroma: 0.15 },
  pink: { hue: 350, chroma: 0.13 },
  brown: { hue: 65, chroma: 0.08 },
  grey: { hue: 265, chroma: 0.02 },
};

/** What the viewer can add to a figure that has no sprite. */
export const FEATURES = ["flame", "fin", "leaf", "spark", "crag", "wings", "gem", "ears", "feelers"] as const;
export type Feature = (typeof FEATURES)[number];

export interface Looks extends Tint {
  readonly feature: Feature;
}

/** A word that marks a figure or a choice, such as an elemental type. */
export interface Badge {
  readonly label: string;
  /** Without them a terminal leaves it plain, and the viewer makes some up. */
  readonly looks?: Looks;
}

export function looksFromName(name: string): Looks {
  const random = randomFromName(name);
  return { hue: random.int(0, 359), chroma: 0.12, feature: random.pick(FEATURES) };
}

/** The same name always rolls the same, so whatever is drawn from it never changes. */
export function randomFromName(name: string): Random {
  return diceFor(toId(name)).rules(0);
}
