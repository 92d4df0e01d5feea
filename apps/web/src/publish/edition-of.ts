import { utf8ToBytes } from "@noble/hashes/utils.js";
import { bytesOfAsset, canonicalJson, extensionOf, hashText } from "@turnlog/core";
import type { Edition, EditionPack } from "../wire/edition.ts";
import { assetFilesOf, largestOf } from "./asset-files.ts";
import type { Contents } from "./contents.ts";
import type { Icon } from "./icon.ts";
import type { Kit } from "./kit.ts";

/** What to publish. */
export interface Publication extends Contents {
  readonly kit: Kit;
  readonly id: string;
  readonly title: string;
  readonly icon: Icon;
}

/** Puts a file into the output, and returns its address. */
export type Place = (name: string, type: string, bytes: Uint8Array) => string;

/** `code` is whatever else the version depends on. */
export function editionOf(publication: Publication, place: Place, code: string): Edition {
  const { id, title, icon, cover, packs, examples, studio } = publication;
  const placeJson = (name: string, json: string): string =>
    place(name, "application/json", utf8ToBytes(json));
  const assets = new Map(packs.flatMap(({ loaded }) => [...(loaded.pinned.assets ?? [])]));
  const large = largestOf(assets);
  const small = new Map([...assets].filter(([name]) => !large.has(name)));
  const placeAsset = (uri: string): string =>
    place(`asset.${extensionOf(uri)}`, "application/octet-stream", bytesOfAsset(uri) ?? new Uint8Array());
  const edition = {
    id,
    title,
    icon: place("icon.png", "image/png", icon.png),
    cover,
    packs: packs.map(
      ({ offer, loaded: { pinned, changes } }): EditionPack => ({
        ...offer,
        hash: pinned.hash,
        content: placeJson("content.json", canonicalJson(pinned.content)),
        ownEntries: changes?.tables.map(({ table, added }) => ({ table, added })) ?? [],
      }),
    ),
    examples: Object.fromEntries(
      Object.entries(examples).map(([game, log]) => [game, place("example.txt", "text/plain", log)]),
    ),
    assetFiles: assetFilesOf(small).map((file) => placeJson("assets.json", file)),
    largeAssets: Object.fromEntries([...large].map(([name, uri]) => [name, placeAsset(uri)])),
    studio: studio && {
      files: {
        kit: place("kit.zip", "application/zip", studio.files.kit),
        datapacks: place("datapacks.zip", "application/zip", studio.files.datapacks),
        style: place("studio.css", "text/css", studio.files.style),
      },
      isOnDisk: studio.isOnDisk,
    },
  };
  return { ...edition, version: hashText(JSON.stringify(edition) + code).slice(0, 16) };
}
