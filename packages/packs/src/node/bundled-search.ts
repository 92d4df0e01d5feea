/** When the packs that were asked for lack something, a bundled pack may have it. */
import { closest, type Entry, listWords, type Plugin, TurnlogError } from "@turnlog/core";
import { PackError } from "../problems/report.ts";
import { asking } from "../problems/suggest.ts";
import { bundledPacks, loadPacks } from "./on-disk.ts";

/** The id of the first of the game's bundled packs whose content will do. */
function bundledPackWith(
  game: Plugin,
  games: readonly Plugin[],
  willDo: (content: unknown) => boolean,
): string | undefined {
  const playable = bundledPacks(games).filter(
    (pack) => pack.game === game.id && !game.libraryPacks?.includes(pack.id),
  );
  return playable.find(({ id }) => {
    try {
      return willDo(loadPacks({ references: [id], games, game }).pinned.content);
    } catch (error) {
      // Whoever has broken a bundled pack hears of it when they play that pack.
      if (error instanceof PackError) return false;
      throw error;
    }
  })?.id;
}

/** For a format that the content lacks. `howToUse` words the way to ask for a pack. */
export function noSuchFormat(
  typed: string,
  {
    game,
    games,
    content,
  }: { readonly game: Plugin; readonly games: readonly Plugin[]; readonly content: unknown },
  howToUse: (pack: string) => string,
): TurnlogError {
  const formatsIn = (each: unknown): readonly Entry[] => game.teams?.formats(each) ?? [];
  const pack = bundledPackWith(game, games, (each) => game.teams?.format(each, typed) !== undefined);
  if (pack !== undefined)
    return new TurnlogError(`The format "${typed}" is in the bundled pack ${pack}.`, {
      nextStep: howToUse(pack),
    });
  const ids = formatsIn(content).map(({ id }) => id);
  const richer = bundledPackWith(game, games, (each) => formatsIn(each).some(({ id }) => !ids.includes(id)));
  const more = richer === undefined ? "" : ` The bundled pack ${richer} has more.`;
  return new TurnlogError(`There is no format "${typed}".${asking(closest(typed, ids))}`, {
    nextStep: `These packs have ${listWords(ids, "and")}.${more}`,
  });
}

/** The bundled pack that a team which could not be read is most likely for. */
export function bundledPackForTeam(
  text: string,
  problems: number,
  game: Plugin,
  games: readonly Plugin[],
): string | undefined {
  return bundledPackWith(game, games, (content) => {
    const reading = game.teams?.read(text, content);
    return reading !== undefined && ("team" in reading || reading.problems.length * 2 < problems);
  });
}
