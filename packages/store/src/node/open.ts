import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { storeOn } from "../port/backend.ts";
import { StoreError } from "../port/errors.ts";
import type { EventStore } from "../port/event-store.ts";
import { expandHome } from "./home.ts";
import { type Address, parseAddress } from "./server/address.ts";
import type { Server } from "./server/server.ts";
import { ServerAccess } from "./server/server-access.ts";

const POSTGRES = /^postgres(ql)?$/;
const ESDB = /^(esdb|kurrent(db)?)(\+discover)?$/;

/**
 * Opens the store at a SQLite file path, `postgres://...` or `esdb://...`. Only the driver in use is loaded,
 * and nothing is touched until the store is used.
 */
export async function openStore(
  location: string,
  warn: (warning: string) => void = (warning) => process.emitWarning(warning, "TurnlogWarning"),
): Promise<EventStore> {
  if (meansServer(location)) {
    const server = await serverAt(parseAddress(location.trim()));
    if (server.warning !== undefined) warn(server.warning);
    return storeOn(new ServerAccess(server));
  }
  const { SqliteBackend } = await import("./sqlite/backend.ts");
  const path = expandHome(location);
  if (path === location && /^~[/\\]/.test(path) && existsSync(path)) {
    warn(
      `This store is in a folder called "~", not in your home folder. Move it there from ${resolve(path)}`,
    );
  }
  return storeOn(new SqliteBackend(resolve(path)));
}

/** A mistyped address must not become a file, with the password in its name. */
function meansServer(location: string): boolean {
  const scheme = /^([a-z+]+)(:|\/\/)/.exec(location.trim().toLowerCase())?.[1] ?? "";
  return POSTGRES.test(scheme) || ESDB.test(scheme) || /:\/\/|(^|[\s;])password\s*=/i.test(location);
}

async function serverAt(address: Address): Promise<Server> {
  if (POSTGRES.test(address.scheme)) return (await import("./postgres/server.ts")).postgresServer(address);
  if (ESDB.test(address.scheme)) return (await import("./esdb/server.ts")).esdbServer(address);
  throw new StoreError(`Turnlog has no store of the kind "${address.scheme}://".`, {
    nextStep: "A store is the path of a file, postgres://... or esdb://...",
  });
}
