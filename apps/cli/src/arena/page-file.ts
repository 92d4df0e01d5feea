import { closeSync, lstatSync, openSync, rmSync, writeFileSync } from "node:fs";
import { codeOf, messageOf, TurnlogError } from "@turnlog/core";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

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
  } catch (cause) {
    const reason = REASONS[codeOf(cause) ?? ""] ?? messageOf(cause);
    throw new TurnlogError(`Cannot write the report to ${path}: ${reason}.`, {
      nextStep: "Give --html another file.",
      cause,
    });
  }
}
