/** Which files of a game are read. From v21 Essentials reads extras such as pokemon_more.txt; before, it ignores them. */
import { type SourceFile, shownName } from "./lines.ts";
import { MOVE_ROW } from "./moves.ts";
import { Notes } from "./notes.ts";
import { parseSections } from "./parse.ts";
import type { Section } from "./section.ts";

type Kind = "pokemon" | "moves" | "types";

/** The files of each kind, in the order in which Essentials reads them. */
export interface PbsFiles extends Readonly<Record<Kind, readonly SourceFile[]>> {
  /** The names of all else in the folder. */
  readonly others?: readonly string[];
}

const BACKUP_NAME = /[^a-z](back.?up|bak|old|copy|orig(inal)?)[^a-z]/i;
/** Only attacks have a power to go by, and a few old records may be left over in a v21 game. */
const TELLING_SHARE = 1 / 3;

export function readRecords(source: PbsFiles, notes: Notes): Record<Kind, Section[]> {
  const parse = (kind: Kind, file: SourceFile, into: Notes): Section[] =>
    parseSections(file, into, kind === "moves" ? MOVE_ROW : undefined);
  const mainOf = (kind: Kind): Section[] =>
    source[kind].filter((file) => !isExtra(file)).flatMap((file) => parse(kind, file, notes));
  const main = { types: mainOf("types"), moves: mainOf("moves"), pokemon: mainOf("pokemon") };
  const isOld = Object.values(main).some(
    (records) => records.filter((each) => each.isBeforeV21).length > records.length * TELLING_SHARE,
  );

  // A v20.1 game looks just like a v21 one. But v21 would refuse a repeated id, so it cannot be reading this file.
  const isBackup = (kind: Kind, file: SourceFile): boolean => {
    if (!BACKUP_NAME.test(file.name)) return false;
    const ids = new Set(main[kind].map(({ id }) => id));
    return parse(kind, file, new Notes()).some(({ id }) => ids.has(id));
  };
  const withExtras = (kind: Kind): Section[] => [
    ...main[kind],
    ...source[kind].filter(isExtra).flatMap((file) => {
      const name = shownName(file.name);
      const skip = isOld && main[kind].length > 0 ? "beforeV21" : isBackup(kind, file) ? "backup" : undefined;
      if (skip) notes.skip(skip, name);
      else notes.extraFiles.push(name);
      return skip ? [] : parse(kind, file, notes);
    }),
  ];
  for (const name of source.others ?? []) notes.skip("otherKind", shownName(name));
  return { pokemon: withExtras("pokemon"), moves: withExtras("moves"), types: withExtras("types") };
}

function isExtra({ name }: SourceFile): boolean {
  return name.includes("_");
}
