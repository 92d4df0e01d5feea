import { relative, sep } from "node:path";
import { countOf, type Plugin, TurnlogError } from "@turnlog/core";
import { INDEX_FILE, type IndexedPack, makeIndex } from "../files/bundle-index.ts";
import type { PackFile } from "../files/files.ts";
import { type LoadedPacks, type Loading, load } from "../load/load.ts";
import type { Pack } from "../pack/pack.ts";
import { BUNDLE_PACKS, PACK_BYTES, PACK_MEBIBYTES } from "../problems/limits.ts";
import { locateBundled, locateZipped, requirePack } from "../workspace/locate.ts";
import { makeZip } from "../zip/make.ts";
import { openZip } from "../zip/open.ts";
import { DISK } from "./disk.ts";

export interface Bundle {
  readonly bytes: Uint8Array;
  /** What it loads as. */
  readonly packs: LoadedPacks;
  readonly sprites: number;
}

/** A pack, its sprites and all that it extends as one zip, which is to be saved at the absolute path `target`. */
export function makeBundle(reference: string, target: string, games: readonly Plugin[]): Bundle {
  const loading = load(DISK, [requirePack(DISK, reference)], { games });
  const { packs, applied, sprites } = loading;
  if (applied.length > BUNDLE_PACKS) {
    throw new TurnlogError(
      `A bundle can hold at most ${BUNDLE_PACKS} packs, and these are ${applied.length}.`,
    );
  }
  const bytes = makeZip(filesOf(loading));
  if (bytes.length > PACK_BYTES) {
    const size = Math.ceil(bytes.length / 1024 ** 2);
    throw new TurnlogError(
      `These ${countOf(applied.length, "pack")} come to ${size} MiB, and a bundle can hold at most ${PACK_MEBIBYTES} MiB.`,
      { nextStep: "Make the sprites smaller, or share the folders." },
    );
  }
  assertPlaysAs(packs, { path: target, bytes }, games);
  return { bytes, packs, sprites: applied.reduce((sum, { pack }) => sum + sprites.usedBy(pack).length, 0) };
}

function filesOf({ applied, sprites }: Loading): Map<string, Uint8Array> {
  const paths = new Map<Pack, string>();
  const index: IndexedPack[] = [];
  const files: [string, Uint8Array][] = [];
  for (const { pack, parents } of applied) {
    const { id, location } = pack;
    // Only what any system allows in a folder's name.
    const folder = [index.length + 1, ...(id.toLowerCase().match(/[a-z\d]+/g) ?? [])].join("-").slice(0, 64);
    const nameOf = (path: string): string =>
      [folder, ...relative(location.folder, path).split(sep).filter(Boolean)].join("/").normalize("NFC");
    paths.set(pack, nameOf(location.root));
    index.push({
      id,
      path: nameOf(location.root),
      builtin: locateBundled(DISK, id)?.identity === location.identity,
      extends: parents.flatMap((parent) => paths.get(parent) ?? []),
    });
    for (const { path, bytes } of [...pack.files.yaml, ...sprites.usedBy(pack)])
      files.push([nameOf(path), bytes]);
  }
  return new Map([[INDEX_FILE, makeIndex(index)], ...files.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** A pack can work only where it lies, as when it names a sprite by its whole path. Its author must hear of that. */
function assertPlaysAs({ pinned }: LoadedPacks, file: PackFile, games: readonly Plugin[]): void {
  if (load(DISK, [locateZipped(openZip(file))], { games }).packs.pinned.hash === pinned.hash) return;
  throw new TurnlogError("The bundle would not play as the pack does, so it was not written.", {
    nextStep: "Give the pack's files plain names, with no backslash or accent, and try again.",
  });
}
