import { resolve } from "node:path";
import { storeOn } from "./backend.ts";
import { StoreError } from "./errors.ts";
import type { EventStore } from "./event-store.ts";

/** Opens the store at a SQLite file path. Only the driver in use is loaded. */
export async function openStore(location: string): Promise<EventStore> {
  const scheme = /^([a-z][a-z0-9+.-]+):\/\//i.exec(location)?.[1];
  if (scheme !== undefined) {
    throw new StoreError(`Turnlog has no store of the kind "${scheme}://".`, {
      nextStep: "Give --store the path of a file.",
    });
  }
  const { SqliteBackend } = await import("./sqlite/backend.ts");
  return storeOn(new SqliteBackend(resolve(location)));
}
