import { isObject } from "@turnlog/core";
import { StoreError } from "./errors.ts";
import type { StoredEvent } from "./event-store.ts";

/** An event as a table holds it. Payloads are JSON text, which escapes NUL and lone surrogates. */
export interface EventRow {
  readonly position: number | string;
  readonly stream: string;
  readonly revision: number;
  readonly id: string;
  readonly type: string;
  readonly data: string;
  readonly metadata: string;
}

export function eventFromRow(row: EventRow, location: string): StoredEvent {
  const { stream, revision, id, type } = row;
  try {
    const metadata: unknown = JSON.parse(row.metadata);
    if (!isObject(metadata)) throw new TypeError("Its metadata is not an object.");
    return {
      id,
      type,
      data: JSON.parse(row.data),
      metadata,
      stream,
      revision,
      position: String(row.position),
    };
  } catch (cause) {
    throw new StoreError(`The store ${location} is damaged at revision ${revision} of ${stream}.`, {
      nextStep: "Restore it from a backup.",
      cause,
    });
  }
}
