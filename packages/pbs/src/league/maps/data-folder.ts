/** The maps of a game, from the Data folder beside its PBS folder. */

import { filesBeside } from "../../read/beside.ts";
import type { Notes } from "../../read/notes.ts";
import type { Source } from "../../read/source.ts";
import {
  type EventCommand,
  type MapData,
  type MapInfo,
  readCommonEvents,
  readMap,
  readMapInfos,
  readSystem,
  type SystemData,
} from "./rxdata.ts";

const FILE_LIMIT_MIB = 16;

export interface GameMap extends MapInfo, MapData {
  readonly file: string;
}

export interface GameData {
  readonly system: SystemData;
  readonly commonEvents: readonly (readonly EventCommand[])[];
  readonly mapCount: number;
  /** A map is read when it is first asked for, so nothing is said of those that are never reached. */
  map(id: number): GameMap | undefined;
}

/** Nothing if the game has no maps, or the two files that tie them together cannot be read. */
export function gameDataBeside(source: Source, pbsFolder: string, notes: Notes): GameData | undefined {
  const paths = filesBeside(source, pbsFolder, "Data");
  const read = <Data>(name: string, parse: (bytes: Uint8Array) => Data): Data | undefined => {
    const skip = (why: string): undefined => {
      notes.problem({ file: `Data/${name}`, line: 0 }, `This file ${why}. Skipped it.`);
    };
    const path = paths.get(name.toLowerCase());
    try {
      const file = path === undefined ? undefined : source.fileAt(path);
      if (file === undefined) return skip("is missing");
      return file.size > FILE_LIMIT_MIB * 2 ** 20
        ? skip(`is over ${FILE_LIMIT_MIB} MiB`)
        : parse(file.read());
    } catch {
      return skip("is damaged");
    }
  };
  const infos = paths.has("mapinfos.rxdata") ? read("MapInfos.rxdata", readMapInfos) : undefined;
  const system = infos && read("System.rxdata", readSystem);
  if (!infos || !system) return undefined;
  const unread = new Map(infos.map((info) => [info.id, info]));
  const maps = new Map<number, GameMap>();
  return {
    system,
    commonEvents: (paths.has("commonevents.rxdata") && read("CommonEvents.rxdata", readCommonEvents)) || [],
    mapCount: infos.length,
    map(id) {
      const info = unread.get(id);
      const name = `Map${String(id).padStart(3, "0")}.rxdata`;
      const data = info && read(name, readMap);
      if (info && data) maps.set(id, { ...info, ...data, file: `Data/${name}` });
      unread.delete(id);
      return maps.get(id);
    },
  };
}
