import { closeSync, lstatSync, openSync, rmSync } from "node:fs";
import { explainFileError } from "@turnlog/core";

/** Tries the path before the battles, which may take minutes, and leaves it as it was. */
export function assertWritable(path: string): void {
  try {
    const isNew = lstatSync(path, { throwIfNoEntry: false }) === undefined;
    closeSync(openSync(path, "a"));
    if (isNew) rmSync(path);
  } catch (error) {
    throw explainFileError(error, `Cannot write the report to ${path}`);
  }
}
