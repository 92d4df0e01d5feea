import type { LoadedPacks } from "@turnlog/packs";
import { REPORT_FILE, reportOf } from "../pokemon/report.ts";
import { Notes } from "../read/notes.ts";
import { type PbsFiles, readRecords } from "../read/records.ts";
import { libraryFor } from "./dex/generation.ts";
import { NO_PICTURES, type Pictures } from "./dex/sprites.ts";
import { readGame } from "./game.ts";
import { packFilesOf } from "./pack-files.ts";
import { detailsOf, figuresOf, findingsOf, summaryOf } from "./report.ts";
import type { Import } from "./result.ts";
import type { GameFolder } from "./world/read-world.ts";
import { eventParts } from "./world/tally.ts";

/** Turns PBS files into a League pack. `loadBundled` takes a bundled pack's id. */
export function convertForLeague(
  source: PbsFiles,
  loadBundled: (id: string) => LoadedPacks,
  pictures: Pictures = NO_PICTURES,
  notes: Notes = new Notes(),
  folder?: GameFolder,
  title?: string,
): Import {
  const chosen = libraryFor(source, loadBundled);
  const game = readGame(readRecords(source, notes, "notForLeague"), chosen, pictures, notes, folder);
  const findings = findingsOf(game);
  const summary = summaryOf(game, findings, notes);
  const { species, types, places, trainers, sprites } = game;
  const forms = species.filter(({ form }) => form).length;
  const counts = {
    species: species.length - forms,
    forms,
    types: types.length,
    places: places.length,
    trainers: trainers.length,
    sprites: sprites.size,
  };
  const details = [...eventParts(game.world?.results ?? []), ...detailsOf(findings, notes)];
  return {
    files: packFilesOf(game, chosen.library, title).set(REPORT_FILE, reportOf(summary, details)),
    notes,
    summary,
    figures: { ...figuresOf(findings), counts, events: game.world?.results },
  };
}
