import { codeOf, listWords, reasonOf, TurnlogError } from "@turnlog/core";
import { isHidden } from "@turnlog/packs";
import type { SourceFile } from "./lines.ts";
import { FILE_NAMES, type Kind, NEEDED_KINDS, type PbsFiles } from "./records.ts";
import type { Source } from "./source.ts";

const SIZE_LIMIT_MIB = 32;
const WHAT_TO_GIVE = "Give a game's PBS folder, which holds pokemon.txt, moves.txt and types.txt.";

/** The folder with pokemon.txt that is nearest to the top, since a game may keep older ones in folders of its PBS. */
export function pbsFolderAmong(paths: Iterable<string>): string | undefined {
  const rankOf = (steps: readonly string[]): number =>
    steps.length + (steps.at(-2)?.toUpperCase() === "PBS" ? 0 : 0.5);
  const [steps] = [...paths]
    .map((path) => path.split("/"))
    .filter((each) => /^pokemon\.txt$/i.test(each.at(-1) ?? "") && !isHidden(each))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return steps && (steps.slice(0, -1).join("/") || ".");
}

/** Reads the files of these kinds from a PBS folder, or from the one inside a game's own folder. */
export function readPbsFolder(
  source: Source,
  folder: string,
  kinds: readonly Kind[] = NEEDED_KINDS,
): PbsFiles & { readonly folder: string } {
  // Without their extensions, so that pokemon.txt comes before pokemon_extra.txt in any case.
  const rank = (name: string): string => name.slice(0, -".txt".length).toLowerCase();
  const names = reading(folder, () => source.namesIn(folder)).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const inner = names.find((name) => name.toUpperCase() === "PBS");
  if (inner && !names.some((name) => FILE_NAMES.pokemon.test(name)))
    return readPbsFolder(source, source.join(folder, inner), kinds);

  const missing = NEEDED_KINDS.filter((kind) => !names.some((name) => FILE_NAMES[kind].test(name))).map(
    (kind) => `${kind}.txt`,
  );
  if (missing.length > 0) {
    throw new TurnlogError(`${folder} has no ${listWords(missing, "or")}.`, { nextStep: WHAT_TO_GIVE });
  }

  let bytesLeft = SIZE_LIMIT_MIB * 2 ** 20;
  const read = (name: string): SourceFile => {
    const path = source.join(folder, name);
    const file = reading(path, () => source.fileAt(path));
    if (file === undefined) throw new TurnlogError(`${path} is not a file.`, { nextStep: WHAT_TO_GIVE });
    bytesLeft -= file.size;
    if (bytesLeft < 0) {
      throw new TurnlogError(`${path} takes the PBS files past the limit of ${SIZE_LIMIT_MIB} MiB.`, {
        nextStep: "Import a copy of the folder with less in it.",
      });
    }
    return { name, bytes: reading(path, file.read) };
  };
  const filesOf = (kind: Kind): SourceFile[] => names.filter((name) => FILE_NAMES[kind].test(name)).map(read);
  return {
    ...Object.fromEntries(kinds.map((kind) => [kind, filesOf(kind)])),
    folder,
    others: names.filter(
      (name) => !name.startsWith(".") && !kinds.some((kind) => FILE_NAMES[kind].test(name)),
    ),
  };
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const code = codeOf(cause);
    const options = { nextStep: WHAT_TO_GIVE, cause };
    if (code === "ENOENT") throw new TurnlogError(`${path} does not exist.`, options);
    if (code === "ENOTDIR") throw new TurnlogError(`${path} is not a folder.`, options);
    throw new TurnlogError(`${path} cannot be read: ${reasonOf(cause)}.`, { cause });
  }
}
