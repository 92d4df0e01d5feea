import type { PinnedContent, Plugin } from "@turnlog/core";
import { hostOf, type Layer } from "./borrowing.ts";
import { bundledPackIds } from "./bundled.ts";
import type { PackChanges } from "./changes.ts";
import { compile, pin } from "./compile.ts";
import { fingerprintOfFiles } from "./fingerprint.ts";
import { Layers } from "./layers.ts";
import { locatePack, noSuchPack, type PackLocation } from "./locate.ts";
import { infoOf, type PackInfo } from "./pack-info.ts";
import { readPrebuilt, writePrebuilt } from "./prebuilt.ts";
import { type PackProblem, Problems } from "./problems.ts";
import { PackError } from "./report.ts";
import { Sprites } from "./sprites.ts";

export interface PackRequest {
  /** Paths or bundled ids, in the order in which they apply. With none, the game's classic pack. */
  readonly references: readonly string[];
  /** Every game, the default first. */
  readonly games: readonly Plugin[];
  /** The game that the packs must be for. Left out, the first pack decides, or a later one whose game borrows from its. */
  readonly game?: Plugin | undefined;
}

export interface LoadedPacks {
  readonly game: Plugin;
  readonly pinned: PinnedContent;
  /** Every pack that was applied, in order. */
  readonly layers: readonly PackInfo[];
  /** The packs that were asked for, in a form that finds them again from any folder. */
  readonly references: readonly string[];
  /** Every pack and sprite that was read, for `fingerprintOf`. */
  readonly sources: readonly string[];
  readonly fingerprint: string;
  readonly warnings: readonly PackProblem[];
  /** What the last layer does. It is not kept for a pack that the build has loaded. */
  readonly changes?: PackChanges | undefined;
}

/** Reads, merges, checks and hashes packs. Throws a `PackError` that holds every problem. */
export function loadPacks(request: PackRequest): LoadedPacks {
  return readPrebuilt(request) ?? loadFromYaml(request);
}

/** Saves the bundle in this folder from loading the bundled packs. One with a problem is left to report it. */
export function prebuildPacks(games: readonly Plugin[], bundleFolder: string): void {
  for (const id of bundledPackIds()) {
    try {
      const loaded = loadFromYaml({ references: [id], games });
      if (loaded.warnings.length === 0) writePrebuilt(loaded, bundleFolder);
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
    }
  }
}

function loadFromYaml(request: PackRequest): LoadedPacks {
  return load(locateAll(request.references), request).packs;
}

export function locateAll(references: readonly string[]): PackLocation[] {
  return references.map((reference) => {
    const location = locatePack(reference, process.cwd());
    if (location === undefined) throw noSuchPack(reference, process.cwd());
    return location;
  });
}

/** A load, with what it was made from. */
export interface Loading {
  readonly packs: LoadedPacks;
  readonly applied: readonly Layer[];
  readonly sprites: Sprites;
}

export function load(
  locations: readonly PackLocation[],
  { games, game: wanted }: Omit<PackRequest, "references">,
): Loading {
  const problems = new Problems();
  const layers = new Layers(games, problems);
  const sprites = new Sprites(problems);
  const sources = (): string[] => [...layers.reader.sources.keys(), ...sprites.paths];
  const asked = locations.map((location) => layers.reader.open(location));
  const [first, ...later] = asked.length > 0 ? asked.map((pack) => layers.gameOf(pack)) : [layers.usualGame];
  const game = wanted ?? (first && hostOf(first, later));
  if (game === undefined) throw new PackError(problems.sorted(), sources());
  if (asked.length === 0) asked.push(layers.classicOf(game));
  const applied = layers.inOrder(asked, game);
  const compiled = compile(game, applied, sprites, problems);
  if (compiled === undefined || problems.hasErrors) throw new PackError(problems.sorted(), sources());
  const packs = {
    game,
    pinned: pin(game, compiled),
    layers: applied.map((layer) => infoOf(layer.pack, layer.game)),
    references: asked.map(({ location }, index) => (locations[index] ?? location).reference),
    sources: sources(),
    fingerprint: fingerprintOfFiles([...layers.reader.sources.values(), sprites.files].flat()),
    warnings: problems.sorted(),
    changes: [...compiled.changes.values()].at(-1),
  };
  return { packs, applied, sprites };
}
