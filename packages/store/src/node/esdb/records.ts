/** Reading the server's records, before they are taken for Turnlog's events. */
import {
  type RecordedEvent,
  type ResolvedEvent,
  StreamDeletedError,
  type StreamingRead,
  StreamNotFoundError,
} from "@eventstore/db-client";
import type { Position } from "../../port/event-store.ts";
import type { Client } from "./client.ts";

export function positionOf({ position }: RecordedEvent): Position {
  return `${position?.commit}/${position?.prepare}`;
}

/** The server's whole log, from the record at a position on. */
export function recordsFrom(
  client: Client,
  from: Position | undefined,
  count: number,
): Promise<RecordedEvent[]> {
  const [commit, prepare] = from?.split("/").map(BigInt) ?? [];
  const fromPosition = commit === undefined || prepare === undefined ? "start" : { commit, prepare };
  return recordsOf(client.readAll({ fromPosition, maxCount: count }));
}

export async function lastRecord(client: Client, stream: string): Promise<RecordedEvent | undefined> {
  const reading = client.readStream(stream, { fromRevision: "end", direction: "backwards", maxCount: 1 });
  return (await recordsOf(reading))[0];
}

/** A stream that was deleted has none, whether it was a soft delete, which reads as not found, or a hard one. */
export async function recordsOf(reading: StreamingRead<ResolvedEvent>): Promise<RecordedEvent[]> {
  const records: RecordedEvent[] = [];
  // The client may report a second error after the loop has ended on the first.
  reading.on("error", () => undefined);
  try {
    for await (const { event } of reading) if (event) records.push(event);
  } catch (error) {
    if (error instanceof StreamNotFoundError || error instanceof StreamDeletedError) return [];
    throw error;
  }
  return records;
}
