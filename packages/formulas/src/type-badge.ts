import { type Badge, type Colour, type Feature, type Looks, looksFromName, TINTS, toId } from "@turnlog/core";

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

interface ElementalType {
  readonly id: string;
  readonly name: string;
  readonly colour?: Colour;
  readonly feature?: Feature;
}

/** A pack's own word wins. Otherwise a familiar type looks as usual, and an invented one as its name decides. */
export function typeBadge({ id, name, colour, feature }: ElementalType): Badge {
  const usual = FAMILIAR.get(toId(name)) ?? FAMILIAR.get(id) ?? looksFromName(name);
  return { label: name, looks: { ...usual, ...(colour && TINTS[colour]), ...(feature && { feature }) } };
}
