import { type Backend, storeOn } from "./port/backend.ts";
import { type EventStore, expectedId, nextRevision, type StoredEvent } from "./port/event-store.ts";
import { type EventRow, eventFromRow } from "./port/rows.ts";

/** A store that lasts as long as the process. It keeps JSON text, so that it behaves as the others do. */
export function memoryStore(): EventStore {
  const location = "memory";
  const all: EventRow[] = [];
  const streams = new Map<string, EventRow[]>();
  const caches = new Map<string, string>();
  const parse = (row: EventRow): StoredEvent => eventFromRow(row, location);

  const backend: Backend = {
    async tryAppend(stream, expected, events) {
      const rows = streams.get(stream) ?? [];
      const lastId = expectedId(expected);
      if (rows.length !== nextRevision(expected)) return false;
      if (lastId !== undefined && rows.at(-1)?.id !== lastId) return false;
      const added = events.map(({ id, type, data, metadata }, index) => ({
        position: all.length + index + 1,
        stream,
        revision: rows.length + index,
        id,
        type,
        data: JSON.stringify(data),
        metadata: JSON.stringify(metadata),
      }));
      for (const row of added) {
        rows.push(row);
        all.push(row);
      }
      streams.set(stream, rows);
      return true;
    },
    async readPage(stream, { from, backwards, limit }) {
      const rows = streams.get(stream) ?? [];
      if (!backwards) return rows.slice(from, from + limit).map(parse);
      const end = Math.min(from + 1, rows.length);
      return rows
        .slice(Math.max(0, end - limit), end)
        .reverse()
        .map(parse);
    },
    async readAllPage(after = "0", limit) {
      return all.slice(Number(after), Number(after) + limit).map(parse);
    },
    readCache: async (key) => caches.get(key),
    async writeCache(key, value) {
      caches.set(key, value);
    },
  };
  return storeOn({ location, run: (_, work) => work(backend), close: async () => undefined });
}
