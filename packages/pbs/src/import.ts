import { listWords, type Plugin, type Registry, TurnlogError } from "@turnlog/core";
import { loadPacks } from "@turnlog/packs/node";
import { convert } from "./convert.ts";
import { convertForLeague } from "./league/convert.ts";
import { LIBRARY_ID } from "./league/library.ts";
import type { Figures } from "./league/report.ts";
import { picturesBeside } from "./league/sprites.ts";
import type { Notes } from "./notes.ts";
import { ALL_KINDS } from "./records.ts";
import { problemsIn, summaryLines } from "./report.ts";
import { readPbsFolder } from "./source-folder.ts";
import { checkVacant, writeFolder } from "./target-folder.ts";

export interface Import {
  /** The pack's files and the report, by their paths. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly notes: Notes;
  readonly summary: readonly string[];
  /** The summary for programs. */
  readonly figures: { readonly counts: Readonly<Record<string, number>> } & Partial<Figures>;
}

export interface ImportRequest {
  /** A PBS folder, or the game's folder that holds it. */
  readonly source: string;
  /** The new pack's folder. */
  readonly target: string;
  /** By default, Pokémon. */
  readonly game?: Plugin | undefined;
  readonly games: Registry;
}

const IMPORTERS = new Map<string, (request: ImportRequest) => Import>([
  ["pokemon", forPokemon],
  ["league", forLeague],
]);

/** Writes the pack, if it loads without an error. */
export function importGame(request: ImportRequest): Import {
  const { target, game, games } = request;
  const importer = IMPORTERS.get(game?.id ?? "pokemon");
  if (importer === undefined) {
    throw new TurnlogError(`An Essentials game cannot become a ${game?.title} pack.`, {
      nextStep: `Give --game ${listWords([...IMPORTERS.keys()], "or")}.`,
    });
  }
  checkVacant(target);
  const result = importer(request);
  writeFolder(target, result.files, (draft) => loadPacks({ references: [draft], games }));
  return result;
}

export function importAsJson({ figures, notes }: Import): object {
  return {
    ...figures,
    problems: problemsIn(notes).map(({ file, line, text }) => ({ file, line, message: text })),
  };
}

function forPokemon({ source }: ImportRequest): Import {
  const conversion = convert(readPbsFolder(source));
  const { species, moves, types } = conversion.pack;
  return {
    ...conversion,
    summary: [
      ...summaryLines(conversion),
      "",
      "For the effects of moves, with abilities, items, trainers and encounters, import with --game league.",
    ],
    figures: { counts: { species: species.length, moves: moves.length, types: types.length } },
  };
}

function forLeague({ source, games }: ImportRequest): Import {
  const files = readPbsFolder(source, ALL_KINDS);
  return convertForLeague(
    files,
    loadPacks({ references: [LIBRARY_ID], games }),
    picturesBeside(files.folder),
  );
}
