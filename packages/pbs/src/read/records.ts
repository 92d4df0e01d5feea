/** Which files of a game are read. From v21 Essentials reads extras such as pokemon_more.txt; before, it ignores them. */
import { readLines, type SourceFile, type SourceLine, shownName } from "./lines.ts";
import { Notes, type Skip } from "./notes.ts";
import { parseSections, type RowLayout } from "./parse.ts";
import type { Section } from "./section.ts";

/** moves.txt up to v19. A row is usable as far as its accuracy. */
const MOVE_ROW: RowLayout = {
  columns: [
    null,
    "InternalName",
    "Name",
    "FunctionCode",
    "Power",
    "Type",
    "Category",
    "Accuracy",
    "TotalPP",
    "EffectChance",
    "Target",
    "Priority",
    "Flags",
    "Description",
  ],
  least: 8,
  hasComments: true,
};

/** Case is ignored, as it is on Windows, where these games are made. */
export const FILE_NAMES = {
  pokemon: /^pokemon(_(?!forms|metrics).*)?\.txt$/i,
  forms: /^pokemon_?forms(_.*)?\.txt$/i,
  moves: /^moves(_.*)?\.txt$/i,
  types: /^types(_.*)?\.txt$/i,
  abilities: /^abilities(_.*)?\.txt$/i,
  items: /^items(_.*)?\.txt$/i,
  machines: /^tm\.txt$/i,
  trainers: /^trainers(_.*)?\.txt$/i,
  trainerTypes: /^trainer_?types(_.*)?\.txt$/i,
  encounters: /^encounters(_.*)?\.txt$/i,
  maps: /^map_metadata(_.*)?\.txt$/i,
  metadata: /^metadata\.txt$/i,
  connections: /^(map_)?connections(_.*)?\.txt$/i,
} as const;

export type Kind = keyof typeof FILE_NAMES;
export const NEEDED_KINDS: readonly Kind[] = ["pokemon", "moves", "types"];
export const ALL_KINDS: readonly Kind[] = Object.keys(FILE_NAMES).filter(
  (key): key is Kind => key in FILE_NAMES,
);
/** Those that are of use without the game's maps. */
export const TABLE_KINDS: readonly Kind[] = ALL_KINDS.filter(
  (kind) => kind !== "metadata" && kind !== "connections",
);

/** The files of each kind, in the order in which Essentials reads them. */
export interface PbsFiles extends Readonly<Partial<Record<Kind, readonly SourceFile[]>>> {
  /** The names of all else in the folder. */
  readonly others?: readonly string[];
}

export type Parser = (lines: Iterable<SourceLine>, notes: Notes) => Section[];
/** The records of one kind. Ask once for each, and give a parser for a file with a syntax of its own. */
export type Records = (kind: Kind, parser?: Parser) => Section[];

const BACKUP_NAME = /[^a-z](back.?up|bak|old|copy|orig(inal)?)[^a-z]/i;
/** Only attacks have a power to go by, and a few old records may be left over in a v21 game. */
const TELLING_SHARE = 1 / 3;

/** `unread` is why the folder's other files are skipped. */
export function readRecords(source: PbsFiles, notes: Notes, unread: Skip): Records {
  const usualParser =
    (kind: Kind): Parser =>
    (lines, into) =>
      parseSections(lines, into, kind === "moves" ? MOVE_ROW : undefined);
  const parse = (file: SourceFile, parser: Parser, into = notes): Section[] =>
    parser(readLines(file, into), into);
  const filesOf = (kind: Kind, extra: boolean): SourceFile[] =>
    (source[kind] ?? []).filter(
      ({ name }) => name.replace(/^(trainer_|map_|pokemon_(?=forms))/i, "").includes("_") === extra,
    );
  const mainOf = (kind: Kind, parser: Parser): Section[] =>
    filesOf(kind, false).flatMap((file) => parse(file, parser));

  const needed = new Map(NEEDED_KINDS.toReversed().map((kind) => [kind, mainOf(kind, usualParser(kind))]));
  const isOld = [...needed.values()].some(
    (records) => records.filter((each) => each.isBeforeV21).length > records.length * TELLING_SHARE,
  );

  const withExtras = (kind: Kind, main: readonly Section[], parser: Parser): Section[] => {
    // A v20.1 game looks just like a v21 one. But v21 would refuse a repeated id, so it cannot be reading this file.
    const isBackup = (file: SourceFile): boolean => {
      if (!BACKUP_NAME.test(file.name)) return false;
      const ids = new Set(main.map(({ id }) => id));
      return parse(file, parser, new Notes()).some(({ id }) => ids.has(id));
    };
    const extras = filesOf(kind, true).flatMap((file) => {
      const name = shownName(file.name);
      const skip = isOld && main.length > 0 ? "beforeV21" : isBackup(file) ? "backup" : undefined;
      if (skip) notes.skip(skip, name);
      else notes.extraFiles.push(name);
      return skip ? [] : parse(file, parser);
    });
    return [...main, ...extras];
  };
  for (const name of source.others ?? []) notes.skip(unread, shownName(name));
  const whole = new Map(
    NEEDED_KINDS.map((kind) => [kind, withExtras(kind, needed.get(kind) ?? [], usualParser(kind))]),
  );
  return (kind, parser = usualParser(kind)) =>
    whole.get(kind) ?? withExtras(kind, mainOf(kind, parser), parser);
}
