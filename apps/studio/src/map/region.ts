import { type Cell, isObject, type JsonObject, layOut } from "@turnlog/core";
import type { RegionShape } from "./region-shape.ts";

export interface Place {
  readonly id: string;
  readonly name: string;
  /** The place of its sort among the shape's choices. */
  readonly sort: number;
  /** As the packs give it. */
  readonly position: Cell | undefined;
  /** Those that are written at this end. */
  readonly ways: readonly JsonObject[];
}

export interface Way {
  readonly from: string;
  readonly to: string;
  /** It says more than where it leads, such as what opens it. */
  readonly isGuarded: boolean;
}

/** Of content that may have errors: a new place is an error until a way leads to it. */
export function placesIn(entries: unknown, shape: RegionShape): Place[] {
  return objectsIn(entries).map((entry) => {
    const at = entry[shape.position];
    const { x, y } = isObject(at) ? at : { x: undefined, y: undefined };
    const fits = (each: unknown): each is number =>
      typeof each === "number" && Number.isInteger(each) && each >= 0 && each <= shape.limit;
    return {
      id: String(entry.id),
      name: String(entry.name ?? entry.id),
      sort: shape.sort?.choices.indexOf(entry[shape.sort.key]) ?? 0,
      position: fits(x) && fits(y) ? { x, y } : undefined,
      ways: objectsIn(entry[shape.ways]),
    };
  });
}

function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

export class Region {
  readonly shape: RegionShape;
  readonly places: readonly Place[];
  readonly ways: readonly Way[];
  /** Where the game draws each place. */
  readonly cells: ReadonlyMap<string, Cell>;
  readonly #start: unknown;

  constructor(shape: RegionShape, places: readonly Place[], start: unknown) {
    this.shape = shape;
    this.places = places;
    this.#start = start;
    const ids = new Set(places.map(({ id }) => id));
    this.ways = places
      .flatMap(({ id: from, ways }) =>
        ways.map((way) => ({ from, to: String(way[shape.to]), isGuarded: Object.keys(way).length > 1 })),
      )
      .filter(({ from, to }) => to !== from && ids.has(to));
    const inOrder = places.toSorted((a, b) => Number(b.id === start) - Number(a.id === start));
    this.cells = layOut(
      inOrder.map(({ id, position }) => ({ id, position, neighbours: this.neighboursOf(id) })),
    );
  }

  neighboursOf(id: string): string[] {
    return [...new Set(this.ways.flatMap(({ from, to }) => (from === id ? to : to === id ? from : [])))];
  }

  placeAt({ x, y }: Cell): Place | undefined {
    return this.places.find(({ id }) => this.cells.get(id)?.x === x && this.cells.get(id)?.y === y);
  }

  /** The first free cell from this place on in that direction, unless the map ends before. */
  freeCellFrom(id: string, step: Cell): Cell | undefined {
    let { x, y } = this.cells.get(id) ?? { x: 0, y: 0 };
    do [x, y] = [x + step.x, y + step.y];
    while (this.placeAt({ x, y }));
    return Math.min(x, y) >= 0 && Math.max(x, y) <= this.shape.limit ? { x, y } : undefined;
  }

  changed(change: (place: Place) => Partial<Place> | undefined): Region {
    const places = this.places.map((place) => ({ ...place, ...change(place) }));
    return new Region(this.shape, places, this.#start);
  }
}
