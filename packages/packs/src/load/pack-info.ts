import type { Plugin } from "@turnlog/core";
import { isAbsolute, join } from "#path";
import { MANIFEST_FILE } from "../files/files.ts";
import type { Pack } from "../pack/pack.ts";
import { Problems } from "../problems/problems.ts";
import { bundledIdsIn, locatePack } from "../workspace/locate.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Layers } from "./layers.ts";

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
export function bundledPacksIn(workspace: Workspace, games: readonly Plugin[]): PackInfo[] {
  const layers = new Layers(workspace, games, new Problems(workspace));
  const infos = bundledIdsIn(workspace).flatMap((id) => {
    const location = locatePack(workspace, join(workspace.bundledFolder, id, MANIFEST_FILE));
    const pack = location && layers.reader.open(location);
    const game = pack && layers.gameOf(pack);
    return pack && game ? [{ ...infoOf(pack, game), path: pack.location.folder }] : [];
  });
  const rankOf = (info: PackInfo): number => games.findIndex(({ id }) => id === info.game);
  return infos.sort((a, b) => rankOf(a) - rankOf(b));
}
