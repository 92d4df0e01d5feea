import { TurnlogError } from "@turnlog/core";
import type { ExpectedRevision } from "./event-store.ts";

/** The store is unreachable, locked, full, read-only, damaged, or not one that this version can use. */
export class StoreError extends TurnlogError {
  override readonly name: string = "StoreError";
}

/** Somebody else appended first. Nothing was written. */
export class RevisionConflict extends TurnlogError {
  override readonly name: string = "RevisionConflict";
  readonly stream: string;
  readonly expected: ExpectedRevision;

  constructor(stream: string, expected: ExpectedRevision) {
    super(`Somebody else wrote to ${stream} first.`, { nextStep: "Try again." });
    this.stream = stream;
    this.expected = expected;
  }
}
