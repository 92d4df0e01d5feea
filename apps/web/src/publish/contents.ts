import { sceneAt, startingHead } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { tablesOf } from "../service/dex.ts";
import type { Cover, StudioFile } from "../wire/edition.ts";
import type { OfferedPack } from "../wire/protocol.ts";

/** Tables often list a family of three in a row, and a cover should show three different ones. */
const CAST = [0, 3, 6];

/** What an edition holds: one game, or all of Turnlog. */
export interface Contents {
  readonly packs: readonly { readonly offer: OfferedPack; readonly loaded: LoadedPacks }[];
  /** Only for one game. */
  readonly cover?: Cover;
  /** Each game's example log, by its id. */
  readonly examples: Readonly<Record<string, Uint8Array>>;
  readonly studio?: { readonly files: Readonly<Record<StudioFile, Uint8Array>>; readonly isOnDisk: boolean };
}

/** A bundled pack that all of Turnlog offers, and fetches only for whoever chooses it. */
export function isOnDemand({ offer, loaded }: Contents["packs"][number]): boolean {
  return !offer.given && (loaded.game.largePacks?.includes(offer.id) ?? false);
}

export function oneGame(loaded: LoadedPacks, title: string): Contents {
  const cover = coverOf(loaded);
  const { description } = cover;
  const offer = { id: packIdOf(loaded), game: loaded.game.id, name: title, description, given: true };
  return { packs: [{ offer, loaded }], cover, examples: {} };
}

/** Those that were named, without what they extend. */
export function askedLayers({ layers, references }: LoadedPacks): LoadedPacks["layers"] {
  return layers.filter(({ id, path }) => references.includes(path) || references.includes(id));
}

/** The id of the one pack that these become in an edition. What they extend is no part of it. */
export function packIdOf(packs: LoadedPacks): string {
  return askedLayers(packs)
    .map(({ id }) => id)
    .join("+");
}

/** Hosts put many games on one origin, and many packs keep the id `my-pack`, so the title is a part of it. */
export function usualEditionId(packs: LoadedPacks | undefined, title: string): string {
  return [...(packs ? [packs.game.id, packIdOf(packs)] : ["turnlog"]), title.normalize("NFC")].join("/");
}

function coverOf(packs: LoadedPacks): Cover {
  const tables = packs.game.dex ? tablesOf(packs, packs.changes?.tables) : [];
  const drawn = tables.flatMap(({ listings }) => listings).filter(({ portrait }) => portrait);
  // Each table has the pack's own entries first. A library's have no sprites, and would show as emblems.
  const pictured = drawn.filter(({ portrait }) => portrait?.sprite);
  const spaced = (listings: typeof drawn): typeof drawn => CAST.flatMap((index) => listings[index] ?? []);
  const cast = new Set([...spaced(pictured), ...pictured, ...spaced(drawn)]);
  const { backdrop, music } = sceneAt(startingHead(packs.game, "cover", packs.pinned));
  return {
    backdrop,
    music,
    description: askedLayers(packs).at(-1)?.description,
    cast: [...cast].slice(0, CAST.length).map(({ id, badges, portrait }) => ({
      id,
      badges,
      sprite: portrait?.sprite,
    })),
  };
}
