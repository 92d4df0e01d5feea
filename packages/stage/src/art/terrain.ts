/** How a place on a map looks. As with a landscape, its words decide, so that any pack's places are drawn. */

/** Each is a class, which gives the ground and the scenery their colours. */
const TERRAINS = [
  ["sea", /\b(sea|ocean|strait|reef|channel|lagoon|underwater)\b/i],
  ["snow", /\bice|icy|snow|frost|rime|glaci|aurora|tundra/i],
  ["ash", /ember|cinder|volcan|lava|forge|works\b|factory|power/i],
  ["rock", /cave|quarry|\bmt\b|mount|rock|cairn|peak|tunnel|cliff|stair|\bmine|ruin/i],
  ["wood", /wood|forest|grove|jungle|bramble|thicket/i],
  ["marsh", /swamp|marsh|bog|moor|mere\b|\bfen|lake|river|pond/i],
  ["sand", /desert|dune|beach|cove|tide|shore|sand|\bbay\b/i],
] as const;

export type Terrain = (typeof TERRAINS)[number][0] | "meadow";

export function terrainOf(name: string): Terrain {
  return TERRAINS.find(([, words]) => words.test(name))?.[0] ?? "meadow";
}

export function isSettlement(kind: string): boolean {
  return /town|city|village/i.test(kind);
}

interface Scenery {
  readonly body: string;
  /** Drawn over the body, in a second colour. */
  readonly trim: string;
}

const PEAK: Scenery = { body: "M-12 0-2-19 3-11 6-15 13 0z", trim: "M-6-11.5-2-19 2-12.5-1-10-3-13z" };
const PINE: Scenery = { body: "M-7-3-3-10H-5L0-19 5-10H3L7-3z", trim: "M-1-3H1V1H-1z" };

/** Each stands on the origin, and is about 20 high. */
export const SCENERY: Readonly<Record<Terrain, Scenery>> = {
  sea: { body: "M-8 0-5-7 0-5 3-9 8 0z", trim: "M-11 0q3-3 6 0t5 0 5 0 6 0v1.5H-11z" },
  snow: PEAK,
  ash: PEAK,
  rock: PEAK,
  wood: PINE,
  marsh: {
    body: "M-9-2a9 3.5 0 1 0 18 0 9 3.5 0 1 0-18 0z",
    trim: "M2-2V-13h2V-2zM6-2 8-10 9.5-9.5 7.5-2zM0-2-3-9-1.5-9.5 1.5-2z",
  },
  sand: {
    body: "M1-13q-6-5-10 1 5-2 8 0-5 2-4 6 2-4 6-5 4 1 5 5 2-4-3-6 4-2 8 0-4-6-10-1z",
    trim: "M-2 0 0-11H2L1 0z",
  },
  meadow: { body: "M-4-4a4.5 4.5 0 0 1-1-8 5.5 5.5 0 0 1 10 0 4.5 4.5 0 0 1-1 8z", trim: "M-1-4H1V1H-1z" },
};
