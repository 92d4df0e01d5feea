import type { Plugin } from "@turnlog/core";
import { resolve } from "#path";
import { hostOf } from "../merge/borrowing.ts";
import type { PackChanges } from "../merge/changes.ts";
import { Sprites } from "../merge/sprites.ts";
import type { Pack } from "../pack/pack.ts";
import { type PackProblem, Problems } from "../problems/problems.ts";
import { startOf } from "../problems/spot.ts";
import { locatePack, noSuchPack } from "../workspace/locate.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { compile } from "./compile.ts";
import { Layers } from "./layers.ts";
import { infoOf, type PackInfo } from "./pack-info.ts";

export interface PackReport {
  /** There is no error. There may be warnings. */
  readonly ok: boolean;
  readonly problems: readonly PackProblem[];
  /** What each of the packs that were asked for does. Empty unless all is well. */
  readonly packs: readonly (PackInfo & PackChanges)[];
  /** Every path on which the outcome depends, for `fingerprintOf`. */
  readonly sources: readonly string[];
}

/** Checks packs as they would be played: those that one game can use are layered in the order given. */
export function checkPacksIn(
  workspace: Workspace,
  references: readonly string[],
  games: readonly Plugin[],
): PackReport {
  const problems = new Problems(workspace);
  const layers = new Layers(workspace, games, problems);
  const sprites = new Sprites(workspace, problems);
  const found = new Map<Pack, Plugin>();
  for (const reference of references) {
    const location = locatePack(workspace, reference);
    if (location === undefined) {
      const path = resolve(workspace.currentFolder, reference);
      const { message, nextStep } = noSuchPack(workspace, reference);
      problems.fatal(startOf(path), `${message} ${nextStep}`);
      layers.reader.miss(path);
      continue;
    }
    const pack = layers.reader.open(location);
    const game = layers.gameOf(pack);
    if (game) found.set(pack, game);
  }
  const byGame = new Map<Plugin, Pack[]>();
  for (const [pack, own] of found) {
    const host = hostOf(own, [...found.values()]);
    byGame.set(host, [...(byGame.get(host) ?? []), pack]);
  }
  const packs = [...byGame].flatMap(([game, asked]) => {
    const compiled = compile(game, layers.inOrder(asked, game), sprites, problems);
    return asked.flatMap((pack) => {
      const changes = compiled?.changes.get(pack);
      return changes ? [{ ...infoOf(pack, found.get(pack) ?? game), ...changes }] : [];
    });
  });
  const ok = !problems.hasErrors;
  return {
    ok,
    problems: problems.sorted(),
    packs: ok ? packs : [],
    sources: [...layers.reader.sources.keys(), ...sprites.paths],
  };
}
