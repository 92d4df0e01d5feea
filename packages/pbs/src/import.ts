import { listWords, type Plugin, TurnlogError } from "@turnlog/core";
import type { FoundFile, LoadedPacks } from "@turnlog/packs";
import { convertForLeague } from "./league/convert.ts";
import { AssetBudget, picturesBeside } from "./league/dex/sprites.ts";
import { gameDataBeside } from "./league/maps/data-folder.ts";
import type { Import } from "./league/result.ts";
import { Media } from "./league/world/media.ts";
import { convert } from "./pokemon/convert.ts";
import { problemsIn, summaryLines } from "./pokemon/report.ts";
import { Notes } from "./read/notes.ts";
import { ALL_KINDS, TABLE_KINDS } from "./read/records.ts";
import { type Source, sourceOf } from "./read/source.ts";
import { pbsFolderAmong, readPbsFolder } from "./read/source-folder.ts";
import { titleOf } from "./read/title.ts";

/** `folder` is a PBS folder, or the game's folder that holds it. `loadBundled` takes a bundled pack's id. */
type Importer = (source: Source, folder: string, loadBundled: (id: string) => LoadedPacks) => Import;

const IMPORTERS = new Map<string, Importer>([
  ["pokemon", forPokemon],
  ["league", forLeague],
]);

/** By default, for Pokémon. */
export function importerFor(game: Plugin | undefined): Importer {
  const importer = IMPORTERS.get(game?.id ?? "pokemon");
  if (importer) return importer;
  throw new TurnlogError(`An Essentials game cannot become a ${game?.title} pack.`, {
    nextStep: `Give --game ${listWords([...IMPORTERS.keys()], "or")}.`,
  });
}

/** All of a game that a pack can hold, from files by path. Its PBS folder may lie anywhere among them. */
export function importFiles(
  files: ReadonlyMap<string, FoundFile>,
  loadBundled: (id: string) => LoadedPacks,
): Import {
  return forLeague(sourceOf(files), pbsFolderAmong(files.keys()) ?? ".", loadBundled);
}

export function importAsJson({ figures, notes }: Import): object {
  return {
    ...figures,
    problems: problemsIn(notes).map(({ file, line, text }) => ({ file, line, message: text })),
  };
}

function forPokemon(source: Source, folder: string): Import {
  const conversion = convert(readPbsFolder(source, folder));
  const { species, moves, types } = conversion.pack;
  return {
    ...conversion,
    summary: [
      ...summaryLines(conversion),
      "",
      "That is only its species and plain attacks. For the whole game, with its maps, trainers and story, import with --game league.",
    ],
    figures: { counts: { species: species.length, moves: moves.length, types: types.length } },
  };
}

function forLeague(source: Source, folder: string, loadBundled: (id: string) => LoadedPacks): Import {
  const [notes, room] = [new Notes(), new AssetBudget()];
  const tables = readPbsFolder(source, folder, TABLE_KINDS);
  const data = gameDataBeside(source, tables.folder, notes);
  const files = data ? readPbsFolder(source, folder, ALL_KINDS) : tables;
  const beside = data && { data, media: new Media(source, files.folder, room, notes) };
  return convertForLeague(
    files,
    loadBundled,
    picturesBeside(source, files.folder, room),
    notes,
    beside,
    titleOf(source, files.folder),
  );
}
