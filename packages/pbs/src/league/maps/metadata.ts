/** What the PBS files say of maps: metadata.txt, map_metadata.txt and the connections. */
import { cellsOf } from "../../read/csv.ts";
import { type SourceLine, withoutComment } from "../../read/lines.ts";
import type { Notes } from "../../read/notes.ts";
import type { Records } from "../../read/records.ts";
import { Section } from "../../read/section.ts";

export interface MapMetadata {
  /** A key of a map's record. Map 0 is the game as a whole. */
  of(map: number, key: string): string | undefined;
  /** The maps whose edges touch this one's. */
  neighboursOf(map: number): readonly number[];
}

/** `maps` are the records of map_metadata.txt. Before v20 there is none, and metadata.txt has the maps too. */
export function readMetadata(records: Records, maps: readonly Section[]): MapMetadata {
  const general = records("metadata").filter(({ header }) => maps.length === 0 || Number(header) === 0);
  const sections = new Map([...general, ...maps].map((section) => [Number(section.header), section]));
  const neighbours = new Map<number, number[]>();
  for (const { header } of records("connections", parseConnections)) {
    const [one = 0, , , other = 0] = cellsOf(header).map(Number);
    neighbours.set(one, [...(neighbours.get(one) ?? []), other]);
    neighbours.set(other, [...(neighbours.get(other) ?? []), one]);
  }
  return {
    of: (map, key) => sections.get(map)?.peek(key) || undefined,
    neighboursOf: (map) => neighbours.get(map) ?? [],
  };
}

function parseConnections(lines: Iterable<SourceLine>, notes: Notes): Section[] {
  return Array.from(lines, (line) => new Section(withoutComment(line.text), line, notes));
}
