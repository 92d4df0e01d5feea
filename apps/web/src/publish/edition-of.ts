import { canonicalJson, findGame, hashText, newestOfEach, type Registry } from "@turnlog/core";
import type { LoadedPacks } from "@turnlog/packs";
import { readAsset } from "../assets.ts";
import type { Cover, Edition, EditionPack } from "../edition.ts";
import type { OfferedPack } from "../protocol.ts";
import { askedLayers, offerOf, PackShelf } from "../server/pack-shelf.ts";
import { tablesOf } from "../service/dex.ts";
import { assetFilesOf } from "./asset-files.ts";
import type { Icon } from "./icon.ts";

/** Tables often list a family of three in a row, and a cover should show three different ones. */
const CAST = [0, 3, 6];

/** What to publish. */
export interface Publication {
  readonly games: Registry;
  /** Without them, it is all of Turnlog. */
  readonly packs: LoadedPacks | undefined;
  readonly id: string;
  readonly title: string;
  readonly icon: Icon;
}

/** Puts a file into the output, and returns its address. */
export type Place = (name: string, type: string, bytes: Uint8Array) => string;

/** The id of the one pack that these become in an edition. What they extend is no part of it. */
export function packIdOf(packs: LoadedPacks): string {
  return askedLayers(packs)
    .map(({ id }) => id)
    .join("+");
}

/** `code` is whatever else the version depends on. */
export async function editionOf(publication: Publication, place: Place, code: string): Promise<Edition> {
  const { games, packs, id, title, icon } = publication;
  const assets = new Map<string, string>();
  const packOf = (offer: OfferedPack, { pinned, changes }: LoadedPacks): EditionPack => {
    for (const [name, uri] of pinned.assets ?? []) assets.set(name, uri);
    return {
      ...offer,
      hash: pinned.hash,
      content: place("content.json", "application/json", Buffer.from(canonicalJson(pinned.content))),
      ownEntries: changes?.tables.map(({ table, added }) => ({ table, added })) ?? [],
    };
  };
  const shelf = new PackShelf([], games);
  const examples: Record<string, string> = {};
  for (const game of packs ? [] : newestOfEach(games)) {
    examples[game.id] = place(
      "example.txt",
      "text/plain",
      Buffer.from(await readAsset(`examples/${game.id}.jsonl`)),
    );
  }
  const edition = {
    id,
    title,
    icon: place("icon.png", "image/png", icon.png),
    cover: packs && coverOf(packs),
    packs: packs
      ? [packOf({ ...offerOf(packs, 0).pack, id: packIdOf(packs), name: title }, packs)]
      : await Promise.all(
          shelf
            .list()
            .map(async (offer) => packOf(offer, await shelf.load(findGame(games, offer.game), offer.id))),
        ),
    examples,
    assetFiles: assetFilesOf(assets).map((file) =>
      place("assets.json", "application/json", Buffer.from(file)),
    ),
  };
  return { ...edition, version: hashText(JSON.stringify(edition) + code).slice(0, 16) };
}

function coverOf(packs: LoadedPacks): Cover {
  const tables = packs.game.dex ? tablesOf(packs, packs.changes?.tables) : [];
  const drawn = tables.flatMap(({ listings }) => listings).filter(({ portrait }) => portrait);
  return {
    description: askedLayers(packs).at(-1)?.description,
    cast: CAST.flatMap((index) => drawn[index] ?? []).map(({ id, badges, portrait }) => ({
      id,
      badges,
      sprite: portrait?.sprite,
    })),
  };
}
