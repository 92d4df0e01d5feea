import { isAbsolute, join } from "node:path";
import type { Plugin } from "@turnlog/core";
import { BUNDLED_FOLDER, bundledPackIds, MANIFEST_FILE } from "./bundled.ts";
import { Layers } from "./layers.ts";
import { locatePack } from "./locate.ts";
import type { Pack } from "./pack.ts";
import { Problems } from "./problems.ts";

/** A pack's manifest, with its defaults filled in. */
export interface PackInfo {
  readonly id: string;
  readonly name: string;
  readonly version: string | undefined;
  readonly description: string | undefined;
  readonly game: string;
  readonly path: string;
}

export function infoOf({ id, manifest, location }: Pack, game: Plugin): PackInfo {
  const { name = id, version, description } = manifest;
  const path = isAbsolute(location.reference) ? location.reference : location.root;
  return { id, name, version, description, game: game.id, path };
}

/** The packs that come with Turnlog, game by game. Only their manifests are read. */
export function bundledPacks(games: readonly Plugin[]): PackInfo[] {
  const layers = new Layers(games, new Problems());
  const infos = bundledPackIds().flatMap((id) => {
    const location = locatePack(MANIFEST_FILE, join(BUNDLED_FOLDER, id));
    const pack = location && layers.reader.open(location);
    const game = pack && layers.gameOf(pack);
    return pack && game ? [{ ...infoOf(pack, game), path: pack.location.folder }] : [];
  });
  const rankOf = (info: PackInfo): number => games.findIndex(({ id }) => id === info.game);
  return infos.sort((a, b) => rankOf(a) - rankOf(b));
}
