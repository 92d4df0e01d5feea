import { resolve } from "node:path";
import type { Plugin } from "@turnlog/core";
import { hostOf } from "./borrowing.ts";
import type { PackChanges } from "./changes.ts";
import { compile } from "./compile.ts";
import { Layers } from "./layers.ts";
import { locatePack, noSuchPack } from "./locate.ts";
import type { Pack } from "./pack.ts";
import { infoOf, type PackInfo } from "./pack-info.ts";
import { type PackProblem, Problems } from "./problems.ts";
import { startOf } from "./spot.ts";
import { Sprites } from "./sprites.ts";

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
export function checkPacks(references: readonly string[], games: readonly Plugin[]): PackReport {
  const problems = new Problems();
  const layers = new Layers(games, problems);
  const sprites = new Sprites(problems);
  const found = new Map<Pack, Plugin>();
  for (const reference of references) {
    const location = locatePack(reference, process.cwd());
    if (location === undefined) {
      const { message, nextStep } = noSuchPack(reference, process.cwd());
      problems.fatal(startOf(resolve(reference)), `${message} ${nextStep}`);
      layers.reader.miss(resolve(reference));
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
