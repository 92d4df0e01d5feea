/**
 * An editor loads the same packs at each key press. Each step of a load gives the very same object for what has not
 * changed, and so the next step can tell what it need not do again. Whatever had a problem is never kept, and is
 * reported again by the code that first found it.
 */
import type { Plugin } from "@turnlog/core";
import { Faults } from "../check/faults.ts";
import { KnownEntries } from "../merge/known-entries.ts";
import { MergedLayers } from "../merge/merged-layers.ts";
import { ReadPacks } from "../pack/read-packs.ts";

interface GameCache {
  readonly layers: MergedLayers;
  readonly entries: KnownEntries;
  readonly faults: Faults;
}

/** For one workspace after another, in which a file is the same array of bytes until it changes. */
export class LoadCache {
  readonly packs: ReadPacks = new ReadPacks();
  readonly #games = new Map<Plugin, GameCache>();

  of(game: Plugin): GameCache {
    const known = this.#games.get(game) ?? {
      layers: new MergedLayers(game),
      entries: new KnownEntries(),
      faults: new Faults(game),
    };
    this.#games.set(game, known);
    return known;
  }
}
