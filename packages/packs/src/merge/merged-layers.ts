import type { Plugin } from "@turnlog/core";
import type { Pack } from "../pack/pack.ts";
import type { Problems } from "../problems/problems.ts";
import type { Layer } from "./borrowing.ts";
import { changesBy, type PackChanges } from "./changes.ts";
import type { Branch } from "./draft.ts";
import { fork } from "./fork.ts";
import { mergePack } from "./merge.ts";

export interface Merged {
  readonly root: Branch;
  /** Of each pack that has been merged, in order. */
  readonly changes: ReadonlyMap<Pack, PackChanges>;
}

/** Goes on from `base`, which stays as it is. Nothing if there are no layers. */
export function mergeLayers(
  host: Plugin,
  layers: readonly Layer[],
  problems: Problems,
  base?: Merged,
): Merged | undefined {
  const top = layers.at(-1)?.pack;
  if (top === undefined) return undefined;
  const slot = { parent: undefined, key: "", keySpot: top.spot, schema: host.schemas.content };
  const root: Branch = { kind: "branch", slot, pack: top, spot: top.spot, children: new Map() };
  if (base) fork(base.root, root);
  const changes = new Map(base?.changes);
  for (const layer of layers) {
    mergePack(root, host, layer, problems);
    changes.set(layer.pack, changesBy(layer, host, root));
  }
  return { root, changes };
}

interface Step {
  readonly game: Plugin;
  readonly base: Merged | undefined;
  /** Nothing if it had a problem. */
  readonly merged: Merged | undefined;
}

/** Merges the packs under the last one only once. */
export class MergedLayers {
  readonly #host: Plugin;
  readonly #steps = new WeakMap<Pack, Step>();

  constructor(host: Plugin) {
    this.#host = host;
  }

  merge(layers: readonly Layer[], problems: Problems): Merged | undefined {
    let base: Merged | undefined;
    let done = 0;
    for (const layer of layers.slice(0, -1)) {
      const { merged } = this.#step(layer, base, problems);
      if (merged === undefined) break;
      [base, done] = [merged, done + 1];
    }
    return mergeLayers(this.#host, layers.slice(done), problems, base);
  }

  #step(layer: Layer, base: Merged | undefined, problems: Problems): Step {
    const known = this.#steps.get(layer.pack);
    if (known?.game === layer.game && known.base === base) return known;
    // Apart, since what this load could not read may keep a problem from being reported.
    const found = problems.apart();
    const merged = mergeLayers(this.#host, [layer], found, base);
    const step = { game: layer.game, base, merged: found.reports === 0 ? merged : undefined };
    this.#steps.set(layer.pack, step);
    return step;
  }
}
