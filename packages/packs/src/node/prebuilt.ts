/**
 * Bundled packs as the build loaded them. Reading one back takes a small part of the time of a load, and it is
 * used only while the pack's files hold the same bytes. They lie beside the bundle, so they are never older than
 * the code that reads them, and code that runs from source has none.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { canonicalJson, findGame } from "@turnlog/core";
import type { PackFile } from "../files/files.ts";
import type { LoadedPacks, PackRequest } from "../load/load.ts";
import type { PackInfo } from "../load/pack-info.ts";
import { locateBundled, locatePack } from "../workspace/locate.ts";
import { BUNDLE_FOLDER, BUNDLED_FOLDER, DISK } from "./disk.ts";
import { filesAt, fingerprintOfFiles } from "./fingerprint.ts";

const FOLDER_NAME = "packs";

/**
 * Its paths start from the folder of bundled packs, so it holds wherever Turnlog is installed. The content lies
 * beside it as the very text that was hashed, which a new save stores as it is.
 */
interface Prebuilt {
  readonly game: string;
  readonly rules: number;
  readonly layers: readonly PackInfo[];
  readonly sources: readonly string[];
  readonly fingerprint: string;
  readonly pinned: { readonly hash: string };
  readonly assets: readonly (readonly [name: string, uri: string])[];
}

/** `loaded` is one bundled pack, with no warning. */
export function writePrebuilt(loaded: LoadedPacks, bundleFolder: string): void {
  const { game, layers, sources, pinned, references } = loaded;
  const prebuilt: Prebuilt = {
    game: game.id,
    rules: game.rules,
    layers: layers.map((layer) => ({ ...layer, path: portable(layer.path) })),
    sources: sources.map(portable),
    fingerprint: portableFingerprint(filesAt(sources).files),
    pinned: { hash: pinned.hash },
    assets: [...(pinned.assets ?? [])],
  };
  mkdirSync(join(bundleFolder, FOLDER_NAME), { recursive: true });
  const stem = join(bundleFolder, FOLDER_NAME, String(references[0]));
  writeFileSync(`${stem}.content.json`, canonicalJson(pinned.content));
  writeFileSync(`${stem}.json`, JSON.stringify(prebuilt));
}

/** What a load would give, if the request is for one bundled pack that has not changed since the build. */
export function readPrebuilt(request: PackRequest, bundleFolder = BUNDLE_FOLDER): LoadedPacks | undefined {
  const id = bundledIdOf(request);
  const stem = join(bundleFolder, FOLDER_NAME, String(id));
  if (id === undefined || !existsSync(`${stem}.json`)) return undefined;
  const prebuilt: Prebuilt = JSON.parse(readFileSync(`${stem}.json`, "utf8"));
  const game = request.game ?? findGame(request.games, prebuilt.game);
  if (game.id !== prebuilt.game || game.rules !== prebuilt.rules) return undefined;
  const sources = prebuilt.sources.map((source) => join(BUNDLED_FOLDER, source));
  const { files, failures } = filesAt(sources);
  if (failures.length > 0 || portableFingerprint(files) !== prebuilt.fingerprint) return undefined;
  const text = readFileSync(`${stem}.content.json`, "utf8");
  return {
    game,
    pinned: { ...prebuilt.pinned, text, content: JSON.parse(text), assets: new Map(prebuilt.assets) },
    layers: prebuilt.layers.map((layer) => ({ ...layer, path: join(BUNDLED_FOLDER, layer.path) })),
    references: [id],
    sources,
    fingerprint: fingerprintOfFiles(files),
    warnings: [],
  };
}

function bundledIdOf({
  references: [first, second],
  games,
  game = games[0],
}: PackRequest): string | undefined {
  if (first === undefined) return game?.classicPack;
  const reference = second === undefined ? locatePack(DISK, first)?.reference : undefined;
  return reference !== undefined && locateBundled(DISK, reference) ? reference : undefined;
}

function portable(path: string): string {
  return relative(BUNDLED_FOLDER, path).replaceAll(sep, "/");
}

function portableFingerprint(files: readonly PackFile[]): string {
  return fingerprintOfFiles(files.map(({ path, bytes }) => ({ path: portable(path), bytes })));
}
