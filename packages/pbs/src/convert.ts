import { TurnlogError } from "@turnlog/core";
import { chooseCast } from "./cast.ts";
import { Chart } from "./chart.ts";
import { readMove } from "./moves.ts";
import { Notes } from "./notes.ts";
import { type PbsFiles, readRecords } from "./records.ts";
import { type Outcome, REPORT_FILE, reportOf } from "./report.ts";
import { Roster } from "./roster.ts";
import { readSpecies } from "./species.ts";
import { yamlFilesOf } from "./yaml-files.ts";

export interface Conversion extends Outcome {
  /** The text of the pack's files and of the report, by file name. */
  readonly files: ReadonlyMap<string, string>;
}

/** Turns PBS files into a pack. It fails only if they hold no type, no species, or go past a limit. */
export function convert(source: PbsFiles): Conversion {
  const notes = new Notes();
  const records = readRecords(source, notes);

  const typeRoster = new Roster("type", records.types, notes);
  const [firstType] = typeRoster.members;
  if (firstType === undefined) throw nothingIn("types.txt", "type", "[FIRE]");
  const chart = new Chart(typeRoster, firstType);

  const roster = new Roster("move", records.moves, notes);
  const moves = roster.members.flatMap((member) => readMove(member, chart, notes) ?? []);
  const kept = new Map(moves.map((move) => [move.id, move]));

  const species = readSpecies(new Roster("species", records.pokemon, notes), chart, { roster, kept }, notes);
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
