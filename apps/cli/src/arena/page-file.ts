import { closeSync, lstatSync, openSync, rmSync, writeFileSync } from "node:fs";
import { explainFileError } from "@turnlog/replay";

/** Tries the path before the battles, which may take minutes, and leaves it as it was. */
export function assertWritable(path: string): void {
  explainingFailure(path, () => {
    const isNew = lstatSync(path, { throwIfNoEntry: false }) === undefined;
    closeSync(openSync(path, "a"));
    if (isNew) rmSync(path);
  });
}

export function writePage(path: string, page: string): void {
  explainingFailure(path, () => writeFileSync(path, page));
}

function explainingFailure(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw explainFileError(error, `Cannot write the report to ${path}`);
  }
}
