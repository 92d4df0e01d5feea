import { isObject } from "@turnlog/core";
import { DamagedEvent } from "./errors.ts";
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
  const position = String(row.position);
  try {
    const metadata: unknown = JSON.parse(row.metadata);
    if (!isObject(metadata)) throw new TypeError("Its metadata is not an object.");
    return { id, type, data: JSON.parse(row.data), metadata, stream, revision, position };
  } catch (cause) {
    throw new DamagedEvent(location, { stream, revision, position }, cause);
  }
}
