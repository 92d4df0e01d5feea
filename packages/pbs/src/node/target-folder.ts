import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf, reasonOf, TurnlogError } from "@turnlog/core";

/** Refuses a path that holds anything. An empty folder will do, unless the user is standing in it. */
export function checkVacant(folder: string): void {
  const vacant = writing(folder, () => {
    const stats = lstatSync(resolve(folder), { throwIfNoEntry: false });
    if (stats === undefined) return true;
    return stats.isDirectory() && readdirSync(folder).length === 0 && resolve(folder) !== process.cwd();
  });
  if (vacant) return;
  throw new TurnlogError(`${folder} already exists, and an import never overwrites anything.`, {
    nextStep: "Name a new folder after -o.",
  });
}

/**
 * Writes all of the files or none: they go to a hidden folder on the same disk, which takes its name once
 * `approve` has looked at it without throwing.
 */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  approve: (draft: string) => void,
): void {
  const target = resolve(folder);
  writing(folder, () => {
    const hidden = mkdtempSync(join(nearestExisting(dirname(target)), ".turnlog-import-"));
    try {
      // A level down, because a temporary folder is private to its owner and a pack should not be.
      const draft = join(hidden, basename(target));
      mkdirSync(draft);
      for (const [name, contents] of files) {
        mkdirSync(dirname(join(draft, name)), { recursive: true });
        writeFileSync(join(draft, name), contents);
      }
      approve(draft);
      checkVacant(folder);
      mkdirSync(dirname(target), { recursive: true });
      if (existsSync(target)) rmdirSync(target);
      renameSync(draft, target);
    } finally {
      rmSync(hidden, { recursive: true, force: true });
    }
  });
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function writing<Result>(folder: string, write: () => Result): Result {
  try {
    return write();
  } catch (cause) {
    if (codeOf(cause) === undefined) throw cause;
    throw new TurnlogError(`${folder} cannot be written: ${reasonOf(cause)}.`, {
      nextStep: "Nothing was changed. Name another folder after -o.",
      cause,
    });
  }
}
