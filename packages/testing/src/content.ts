import { findGame, hashText, type Plugin } from "@turnlog/core";
import { games } from "@turnlog/games";
import { type Files, inMemory, LoadCache, type LoadedPacks, loadPacksIn } from "@turnlog/packs";
import { bundledFiles } from "@turnlog/packs/node";
import { PARSED_YAML } from "./parsed-yaml.ts";

let bundled: Files | undefined;
const cache = new LoadCache();

/** Loads packs from memory as the studio does, so what lies under the last one is read and checked only once. */
function packsIn(files: Files, references: readonly string[], game?: Plugin): LoadedPacks {
  bundled ??= bundledFiles();
  return loadPacksIn(inMemory(files, bundled, { syntax: PARSED_YAML }), { references, games, game }, cache);
}

export function bundledPack(id: string): LoadedPacks {
  return packsIn(new Map(), [id]);
}

/** The pack whose folder holds these files, by their paths in it. */
export function packFrom(files: Iterable<readonly [string, string | Uint8Array]>): LoadedPacks {
  const inFolder = Array.from(files, ([path, contents]) => [`mine/${path}`, Buffer.from(contents)] as const);
  return packsIn(new Map(inFolder), ["mine"]);
}

const classics = new Map<Plugin, LoadedPacks>();

/** A game with its classic pack, and any YAML layered on top of it. An id means the game's newest rules. */
export function packsOf(which: string | Plugin, ...yaml: readonly string[]): LoadedPacks {
  const game = typeof which === "string" ? findGame(games, which) : which;
  const files = new Map(yaml.map((text, layer) => [`${layer}-${hashText(text)}/pack.yaml`, bytesOf(text)]));
  if (yaml.length > 0) return packsIn(files, [...files.keys()], game);
  const classic = classics.get(game) ?? packsIn(files, [], game);
  classics.set(game, classic);
  return classic;
}

const encoded = new Map<string, Uint8Array>();

/** The loader knows a file that has not changed by its array of bytes. */
function bytesOf(text: string): Uint8Array {
  const bytes = encoded.get(text) ?? Buffer.from(text);
  encoded.set(text, bytes);
  return bytes;
}

const SMALL_CONTENT = 20_000;

/** For a property that reads the game's whole content in each run: large content gets fewer runs, for the same time. */
export function runsFor(game: string, usual: number): { numRuns: number } {
  const size = JSON.stringify(packsOf(game).pinned.content).length;
  return { numRuns: Math.ceil(usual * Math.min(1, SMALL_CONTENT / size)) };
}
