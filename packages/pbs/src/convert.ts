import { TurnlogError } from "@turnlog/core";
import { chooseCast } from "./cast.ts";
import { Chart } from "./chart.ts";
import type { SourceFile } from "./lines.ts";
import { MOVE_ROW, readMove } from "./moves.ts";
import { Notes } from "./notes.ts";
import { parseSections, type RowLayout } from "./parse.ts";
import { type Outcome, REPORT_FILE, reportOf } from "./report.ts";
import { Roster } from "./roster.ts";
import { readSpecies } from "./species.ts";
import { yamlFilesOf } from "./yaml-files.ts";

/** The files of each kind, in the order in which Essentials reads them. */
export type PbsFiles = Readonly<Record<"pokemon" | "moves" | "types", readonly SourceFile[]>>;

export interface Conversion extends Outcome {
  /** The text of the pack's files and of the report, by file name. */
  readonly files: ReadonlyMap<string, string>;
}

/** Turns PBS files into a pack. It fails only if they hold no type, no species, or go past a limit. */
export function convert(source: PbsFiles): Conversion {
  const notes = new Notes();
  const rosterOf = (noun: string, files: readonly SourceFile[], rows?: RowLayout): Roster =>
    new Roster(
      noun,
      files.flatMap((file) => parseSections(file, notes, rows)),
      notes,
    );

  const typeRoster = rosterOf("type", source.types);
  const [firstType] = typeRoster.members;
  if (firstType === undefined) throw nothingIn("types.txt", "type", "[FIRE]");
  const chart = new Chart(typeRoster, firstType);

  const roster = rosterOf("move", source.moves, MOVE_ROW);
  const moves = roster.members.flatMap((member) => readMove(member, chart, notes) ?? []);
  const kept = new Map(moves.map((move) => [move.id, move]));

  const species = readSpecies(rosterOf("species", source.pokemon), chart, { roster, kept }, notes);
  const types = chart.typesToKeep(notes);
  const cast = chooseCast(species, types);
  if (cast === undefined) throw nothingIn("pokemon.txt", "species", "[BULBASAUR]");

  const pack = { types, moves, species, cast };
  return { pack, notes, files: yamlFilesOf(pack).set(REPORT_FILE, reportOf({ pack, notes })) };
}

function nothingIn(file: string, noun: string, header: string): TurnlogError {
  return new TurnlogError(`There is no ${noun} in ${file}.`, {
    nextStep: `Check that it is a PBS file: each ${noun} starts with a line such as ${header} or [1].`,
  });
}
