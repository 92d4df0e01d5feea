/** Players read these, in a page, so they speak of the browser and of no command. */
import { messageOf } from "@turnlog/core";
import { StoreError } from "../port/errors.ts";

export const LOCATION = "IndexedDB";

const REFUSALS = {
  blocked: {
    message: "This browser does not let the page keep saves.",
    nextStep: "Allow cookies and site data for this page, or open it in a tab of its own.",
  },
  full: {
    message: "This browser has no room left for saves, so nothing more was saved.",
    nextStep: "Free some space on this device, and try again. All that was shown is saved.",
  },
};

/** The browser keeps nothing for this page, or nothing more. */
export class StorageRefused extends StoreError {
  override readonly name: string = "StorageRefused";
  readonly reason: keyof typeof REFUSALS;

  constructor(reason: keyof typeof REFUSALS, cause: unknown) {
    super(REFUSALS[reason].message, { nextStep: REFUSALS[reason].nextStep, cause });
    this.reason = reason;
  }
}

/** Browsers refuse to open a database with many errors, and some have no `indexedDB` where it is blocked. */
export function explainOpening(cause: unknown): StoreError {
  const name = cause instanceof DOMException ? cause.name : undefined;
  if (name === "VersionError") {
    return new StoreError(
      "The saves in this browser were made by a newer version, so they were left untouched.",
      {
        nextStep: "Go online, and reload the page.",
        cause,
      },
    );
  }
  if (name === "QuotaExceededError" || name === "UnknownError" || name === "AbortError")
    return explainFailure(cause);
  return new StorageRefused("blocked", cause);
}

export function explainFailure(cause: unknown): StoreError {
  if (cause instanceof DOMException && cause.name === "QuotaExceededError")
    return new StorageRefused("full", cause);
  return new StoreError(`This browser's storage failed (${messageOf(cause)}).`, {
    nextStep: "Check that this device has free space, and reload the page.",
    cause,
  });
}

export function noAnswer(): StoreError {
  return new StoreError("This browser's storage does not answer.", {
    nextStep: "Close this game's other tabs, and reload the page.",
  });
}
