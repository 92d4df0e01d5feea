import { findGame, listWords, type Plugin, TurnlogError, toId } from "@turnlog/core";
import { bundledPackIds, locateBundled, locatePack, type PackLocation } from "./locate.ts";
import { type Pack, readPack } from "./pack.ts";
import type { Problems } from "./problems.ts";
import { didYouMean } from "./suggest.ts";

export interface Layers {
  readonly game: Plugin;
  /** In the order in which they apply: each once, after what it extends. */
  readonly packs: readonly Pack[];
  /** The packs that were asked for, in a form that finds them again from anywhere. */
  readonly references: readonly string[];
}

export function resolveLayers(
  references: readonly string[],
  games: readonly Plugin[],
  wanted: Plugin | undefined,
  problems: Problems,
): Layers {
  const defaultId = games[0]?.id ?? "";
  const gameIdOf = (pack: Pack | undefined): string => toId(pack?.game?.text ?? defaultId);
  const read = new Map<string, Pack>();
  const open = (location: PackLocation): Pack => {
    const pack = read.get(location.root) ?? readPack(location, problems);
    read.set(location.root, pack);
    return pack;
  };
  const asked = references.map((reference) =>
    open(locatePack(reference, process.cwd()) ?? missing(reference)),
  );
  const game = wanted ?? findGame(games, gameIdOf(asked[0]));
  const classic = (): Pack => open(locateBundled(game.classicPack) ?? missing(game.classicPack));

  const ordered = new Set<Pack>();
  const apply = (pack: Pack, above: readonly Pack[]): void => {
    if (ordered.has(pack)) return;
    if (gameIdOf(pack) !== game.id) {
      const message = `This pack is for the game "${gameIdOf(pack)}", not "${game.id}".`;
      problems.error(pack.game?.place ?? pack.place, message);
      return;
    }
    const trail = [...above, pack];
    if (pack.extends === undefined) apply(classic(), trail);
    for (const { text, place } of pack.extends ?? []) {
      const location = locatePack(text, pack.location.folder);
      const parent = location && open(location);
      if (!parent) problems.error(place, `There is no pack "${text}".${didYouMean(text, bundledPackIds())}`);
      else if (!trail.includes(parent)) apply(parent, trail);
      else
        problems.error(place, `These packs extend each other: ${[...trail, parent].map(idOf).join(" -> ")}.`);
    }
    ordered.add(pack);
  };
  const tops = asked.length > 0 ? asked : [classic()];
  for (const pack of tops) apply(pack, []);
  return { game, packs: [...ordered], references: tops.map(({ location }) => location.reference) };
}

function idOf(pack: Pack): string {
  return pack.id;
}

function missing(reference: string): never {
  throw new TurnlogError(`There is no pack "${reference}".${didYouMean(reference, bundledPackIds())}`, {
    nextStep: `Give the path of a YAML file or a folder, or a bundled pack: ${listWords(bundledPackIds(), "or")}.`,
  });
}
