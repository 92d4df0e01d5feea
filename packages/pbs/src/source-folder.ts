import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { codeOf, listWords, reasonOf, TurnlogError } from "@turnlog/core";
import type { SourceFile } from "./lines.ts";
import type { PbsFiles } from "./records.ts";

const SIZE_LIMIT_MIB = 32;
const WHAT_TO_GIVE = "Give a game's PBS folder, which holds pokemon.txt, moves.txt and types.txt.";

/** Case is ignored, as it is on Windows, where these games are made. */
const FILE_NAMES = {
  pokemon: /^pokemon(_(?!forms|metrics).*)?\.txt$/i,
  moves: /^moves(_.*)?\.txt$/i,
  types: /^types(_.*)?\.txt$/i,
} as const;

/** Reads a PBS folder, or the one inside a game's own folder. */
export function readPbsFolder(folder: string): PbsFiles {
  // Without their extensions, so that pokemon.txt comes before pokemon_extra.txt in any case.
  const rank = (name: string): string => name.slice(0, -".txt".length).toLowerCase();
  const names = reading(folder, () => readdirSync(folder)).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const inner = names.find((name) => name.toUpperCase() === "PBS");
  if (inner && !names.some((name) => FILE_NAMES.pokemon.test(name)))
    return readPbsFolder(join(folder, inner));

  const missing = Object.entries(FILE_NAMES)
    .filter(([, pattern]) => !names.some((name) => pattern.test(name)))
    .map(([kind]) => `${kind}.txt`);
  if (missing.length > 0) {
    throw new TurnlogError(`${folder} has no ${listWords(missing, "or")}.`, { nextStep: WHAT_TO_GIVE });
  }

  let bytesLeft = SIZE_LIMIT_MIB * 2 ** 20;
  const read = (name: string): SourceFile => {
    const path = join(folder, name);
    const stats = reading(path, () => statSync(path));
    if (!stats.isFile()) throw new TurnlogError(`${path} is not a file.`, { nextStep: WHAT_TO_GIVE });
    bytesLeft -= stats.size;
    if (bytesLeft < 0) {
      throw new TurnlogError(`${path} takes the PBS files past the limit of ${SIZE_LIMIT_MIB} MiB.`, {
        nextStep: "Import a copy of the folder with less in it.",
      });
    }
    return { name, bytes: reading(path, () => readFileSync(path)) };
  };
  const filesLike = (pattern: RegExp): SourceFile[] => names.filter((name) => pattern.test(name)).map(read);
  return {
    pokemon: filesLike(FILE_NAMES.pokemon),
    moves: filesLike(FILE_NAMES.moves),
    types: filesLike(FILE_NAMES.types),
    others: names.filter(
      (name) => !name.startsWith(".") && !Object.values(FILE_NAMES).some((pattern) => pattern.test(name)),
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
