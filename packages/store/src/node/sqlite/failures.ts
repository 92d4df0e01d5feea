import { codeOf, messageOf, TurnlogError } from "@turnlog/core";
import type { Purpose } from "../../port/backend.ts";
import { ANOTHER_STORE, EventsLost, notOurs, StoreError } from "../../port/errors.ts";

export function readOnly(path: string, cause?: unknown): StoreError {
  return new StoreError(`The store ${path} is read-only, so nothing can be saved in it.`, {
    nextStep: "Make the file and its folder writable, or choose another store with --store.",
    cause,
  });
}

export function overwritten(path: string, midCommit: boolean): EventsLost {
  return midCommit
    ? new EventsLost(
        `The store ${path} was overwritten in the middle of a commit, which may have damaged it.`,
        {
          nextStep: "Stop every Turnlog that uses it, and copy the file over it once more.",
        },
      )
    : new EventsLost(
        `The store ${path} was overwritten while it was open, as when a backup is restored. Nothing more was saved in it.`,
        { nextStep: "Start again, to go on from what it holds now." },
      );
}

export function isDamage(error: unknown): boolean {
  return /not a database|malformed|corrupt|no such (table|column)/.test(messageOf(error));
}

export function isBusy(error: unknown): boolean {
  return /is locked/.test(messageOf(error));
}

/** The driver reports many failures by SQLite's own message alone, so that is what is matched. */
export function explainFailure(error: unknown, path: string, purpose: Purpose): TurnlogError {
  if (error instanceof TurnlogError) return error;
  const reason = messageOf(error);
  const failure = (what: string, nextStep: string): StoreError =>
    new StoreError(`The store ${path} ${what}.`, { nextStep, cause: error });
  if (/not a database/.test(reason)) return notOurs(path);
  if (/readonly/.test(reason) && purpose === "read") {
    return failure(
      "has half a commit in it, from a process that was killed",
      "Have somebody who may write to it run `turnlog saves` on it, which undoes that commit.",
    );
  }
  if (/readonly/.test(reason) || codeOf(error) === "EROFS") return readOnly(path, error);
  if (codeOf(error) === "EACCES") {
    return failure(
      "may not be read by this user",
      "Run this as its owner, or ask them to share it with chmod.",
    );
  }
  if (isBusy(error)) return failure("is locked by another program", "Close that program and try again.");
  if (isDamage(error)) {
    return failure("is damaged", "Restore it from a backup, or choose another store with --store.");
  }
  if (/disk is full|disk I\/O/.test(reason)) {
    return failure(
      `could not be written (${reason}): the disk may be full, or the file at its size limit`,
      "Free some space and try again. All that was shown is saved.",
    );
  }
  return failure(`cannot be used (${reason})`, ANOTHER_STORE);
}
