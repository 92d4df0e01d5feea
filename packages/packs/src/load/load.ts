import type { PinnedContent, Plugin } from "@turnlog/core";
import { partsOf } from "../files/files.ts";
import { hostOf, type Layer } from "../merge/borrowing.ts";
import type { PackChanges } from "../merge/changes.ts";
import { Sprites } from "../merge/sprites.ts";
import type { Pack } from "../pack/pack.ts";
import { type Gaps, type PackProblem, Problems } from "../problems/problems.ts";
import { PackError } from "../problems/report.ts";
import { type PackLocation, requirePack } from "../workspace/locate.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Compiled, compile, pin } from "./compile.ts";
import { Layers } from "./layers.ts";
import type { LoadCache } from "./load-cache.ts";
import { infoOf, type PackInfo } from "./pack-info.ts";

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

/**
 * Reads, merges, checks and hashes packs. Throws a `PackError` that holds every problem. `cache` is the same one each
 * time, for whoever loads many packs on the same base.
 */
export function loadPacksIn(workspace: Workspace, request: PackRequest, cache?: LoadCache): LoadedPacks {
  const locations = request.references.map((reference) => requirePack(workspace, reference));
  return load(workspace, locations, request, cache).packs;
}

/** A load, with what it was made from. */
export interface Loading {
  readonly packs: LoadedPacks;
  readonly applied: readonly Layer[];
  readonly sprites: Sprites;
}

export function load(
  workspace: Workspace,
  locations: readonly PackLocation[],
  request: Omit<PackRequest, "references">,
  cache?: LoadCache,
): Loading {
  const { packs, applied, sprites, problems, sources } = attemptLoad(workspace, locations, request, cache);
  if (packs === undefined) throw new PackError(problems, sources);
  return { packs: packs(), applied, sprites };
}

/** A load as far as it came. */
export interface Attempt extends Omit<Loading, "packs"> {
  readonly game: Plugin | undefined;
  readonly asked: readonly Pack[];
  readonly compiled: Compiled | undefined;
  readonly problems: readonly PackProblem[];
  readonly gaps: Gaps;
  readonly sources: readonly string[];
  /** Unless there is an error. It hashes the content, which is not needed to list problems. */
  readonly packs: (() => LoadedPacks) | undefined;
}

export function attemptLoad(
  workspace: Workspace,
  locations: readonly PackLocation[],
  { games, game: wanted }: Omit<PackRequest, "references">,
  cache?: LoadCache,
): Attempt {
  const found = new Problems(workspace);
  const layers = new Layers(workspace, games, found, cache?.packs);
  const sprites = new Sprites(workspace, found);
  const asked = locations.map((location) => layers.reader.open(location));
  const [first, ...later] = asked.length > 0 ? asked.map((pack) => layers.gameOf(pack)) : [layers.usualGame];
  const game = wanted ?? (first && hostOf(first, later));
  if (game && asked.length === 0) asked.push(layers.classicOf(game));
  const applied = game ? layers.inOrder(asked, game) : [];
  const compiled = game && compile(game, applied, sprites, found, cache);
  const problems = found.sorted();
  const sources = [...layers.reader.sources.keys(), ...sprites.paths];
  const attempt = { game, asked, applied, sprites, compiled, problems, gaps: found.gaps, sources };
  if (game === undefined || compiled === undefined || found.hasErrors)
    return { ...attempt, packs: undefined };
  const packs = (): LoadedPacks => ({
    game,
    pinned: pin(game, compiled),
    layers: applied.map((layer) => infoOf(layer.pack, layer.game)),
    references: asked.map(({ location }, index) => (locations[index] ?? location).reference),
    sources,
    // From the bytes that were read, so that an edit made during the load is not taken as loaded.
    fingerprint: workspace.hash(partsOf([...layers.reader.sources.values(), sprites.files].flat())),
    warnings: problems,
    changes: [...compiled.changes.values()].at(-1),
  });
  return { ...attempt, packs };
}
