import { diceFor, type Random, toId } from "@turnlog/core";

const FEATURES = ["flame", "fin", "leaf", "spark", "crag", "wings", "gem", "ears", "feelers"] as const;
export type Feature = (typeof FEATURES)[number];

/** How a type is drawn. Hue and chroma are OKLCH's. */
interface Looks {
  readonly hue: number;
  readonly chroma: number;
  readonly feature: Feature;
}

const FAMILIAR: ReadonlyMap<string, Looks> = new Map(
  (
    [
      ["normal", 75, 0.06, "ears"],
      ["fire", 48, 0.17, "flame"],
      ["water", 240, 0.13, "fin"],
      ["grass", 145, 0.15, "leaf"],
      ["electric", 95, 0.17, "spark"],
      ["ice", 205, 0.09, "crag"],
      ["fighting", 25, 0.14, "ears"],
      ["poison", 320, 0.13, "feelers"],
      ["ground", 65, 0.1, "ears"],
      ["flying", 265, 0.08, "wings"],
      ["psychic", 355, 0.14, "gem"],
      ["bug", 120, 0.15, "feelers"],
      ["rock", 80, 0.035, "crag"],
      ["ghost", 295, 0.1, "flame"],
      ["dragon", 278, 0.15, "wings"],
      ["dark", 300, 0.03, "ears"],
      ["steel", 230, 0.025, "crag"],
      ["fairy", 340, 0.1, "gem"],
    ] as const
  ).map(([type, hue, chroma, feature]) => [type, { hue, chroma, feature }]),
);

/** A type that a pack has invented gets looks of its own, which its name decides. */
export function looksOf(badge: string): Looks {
  const familiar = FAMILIAR.get(toId(badge));
  if (familiar) return familiar;
  const random = chanceOf(badge);
  return { hue: random.int(0, 359), chroma: 0.12, feature: random.pick(FEATURES) };
}

/** The same name always rolls the same, so whatever is drawn from it never changes. */
export function chanceOf(name: string): Random {
  return diceFor(toId(name)).rules(0);
}
