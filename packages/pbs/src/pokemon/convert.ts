import { Notes, nothingIn } from "../read/notes.ts";
import { type PbsFiles, readRecords } from "../read/records.ts";
import { chooseCast } from "./cast.ts";
import { Chart } from "./chart.ts";
import { readMove } from "./moves.ts";
import { type ConvertedPack, partsOf, REPORT_FILE, reportOf, summaryLines } from "./report.ts";
import { Roster } from "./roster.ts";
import { readSpecies } from "./species.ts";
import { yamlFilesOf } from "./yaml-files.ts";

export interface Conversion extends ConvertedPack {
  /** The text of the pack's files and of the report, by file name. */
  readonly files: ReadonlyMap<string, string>;
}

/** Turns PBS files into a pack. It fails only if they hold no type, no species, or go past a limit. */
export function convert(source: PbsFiles): Conversion {
  const notes = new Notes();
  const records = readRecords(source, notes, "otherKind");

  const chart = new Chart(new Roster("type", records("types"), notes));

  const roster = new Roster("move", records("moves"), notes);
  const moves = roster.members.flatMap((member) => readMove(member, chart, notes) ?? []);
  const kept = new Map(moves.map((move) => [move.id, move]));

  const species = readSpecies(
    new Roster("species", records("pokemon"), notes),
    chart,
    { roster, kept },
    notes,
  );
  const types = chart.typesToKeep(notes);
  const cast = chooseCast(species, types);
  if (cast === undefined) throw nothingIn("pokemon.txt", "species", "[BULBASAUR]");

  const pack = { types, moves, species, cast };
  const report = reportOf(summaryLines({ pack, notes }), partsOf(notes));
  return { pack, notes, files: yamlFilesOf(pack).set(REPORT_FILE, report) };
}
