import type { Plugin } from "@turnlog/core";
import { Layers } from "./layers.ts";
import { bundledPackIds, locateBundled } from "./locate.ts";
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
  return { id, name, version, description, game: game.id, path: location.root };
}

/** The packs that come with Turnlog, game by game. */
export function bundledPacks(games: readonly Plugin[]): PackInfo[] {
  const layers = new Layers(games, new Problems());
  const infos = bundledPackIds().flatMap((id) => {
    const location = locateBundled(id);
    const pack = location && layers.open(location);
    const game = pack && layers.gameOf(pack);
    return pack && game ? [infoOf(pack, game)] : [];
  });
  const rankOf = (info: PackInfo): number => games.findIndex(({ id }) => id === info.game);
  return infos.sort((a, b) => rankOf(a) - rankOf(b));
}
