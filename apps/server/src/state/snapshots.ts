/** A stream's state in the store's cache, so that reading it costs what it holds and not all that has happened. */
import { deserialize, serialize } from "node:v8";
import { readSealed, writeSealed } from "@turnlog/saves";
import type { EventMark, EventStore } from "@turnlog/store";

interface Snapshot<State> {
  readonly state: State;
  readonly last: EventMark;
}

/** An older V8 cannot read what a newer one has written. */
function versionOf(fold: number): string {
  return `${fold} ${process.versions.v8}`;
}

export function writeSnapshot<State>(
  store: EventStore,
  stream: string,
  version: number,
  snapshot: Snapshot<State>,
): Promise<void> {
  return writeSealed(store, `snapshot ${stream}`, {
    version: versionOf(version),
    bytes: serialize(snapshot).toString("base64"),
  });
}

export async function readSnapshot<State>(
  store: EventStore,
  stream: string,
  version: number,
): Promise<Snapshot<State> | undefined> {
  const sealed = await readSealed(store, `snapshot ${stream}`);
  if (sealed?.version !== versionOf(version)) return undefined;
  const snapshot: Snapshot<State> = deserialize(Buffer.from(String(sealed.bytes), "base64"));
  // A store that was restored from a backup may hold another history.
  for await (const [event] of store.read(stream, { from: snapshot.last.revision, limit: 1 }))
    if (event?.id === snapshot.last.id) return snapshot;
  return undefined;
}
