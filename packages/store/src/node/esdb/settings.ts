import type { Credentials, EndPoint } from "@eventstore/db-client";
import { type Address, badAddress, readOptionFile } from "../server/address.ts";

const DEFAULT_PORT = 2113;

const FILES = ["tlsCAFile", "userCertFile", "userKeyFile"] as const;
const OPTIONS = ["tls", ...FILES, "connectionName"] as const;
/** Other clients' addresses carry these. Turnlog keeps its own time, and always talks to the leader. */
const IGNORED_OPTIONS: readonly string[] = [
  "defaultDeadline",
  "discoveryInterval",
  "gossipTimeout",
  "keepAliveInterval",
  "keepAliveTimeout",
  "maxDiscoverAttempts",
  "nodePreference",
  "throwOnAppendFailure",
  "tlsVerifyCert",
];

interface Tls {
  readonly ca: Buffer | undefined;
  readonly cert: Buffer | undefined;
  readonly key: Buffer | undefined;
}

export interface Settings {
  readonly endpoints: readonly EndPoint[];
  readonly tls: Tls | undefined;
  readonly credentials: Credentials | undefined;
  readonly connectionName: string;
  /** What the address gives that counts only over TLS, if that is off. */
  readonly unused: readonly string[];
}

export function settingsOf({ user, password, hosts, path, options }: Address): Settings {
  if (hosts.some(({ name }) => name === "")) throw badAddress("it names no host");
  if (path.length > 1)
    throw badAddress("an EventStoreDB server has no databases, so nothing follows its port");
  const known = [...OPTIONS, ...IGNORED_OPTIONS].map((name) => name.toLowerCase());
  const values = new Map([...options].map(([name, value]) => [name.toLowerCase(), value]));
  if ([...values.keys()].some((name) => !known.includes(name))) {
    throw badAddress(`it has an option other than ${OPTIONS.join(", ")}`);
  }
  const option = (name: (typeof OPTIONS)[number]): string | undefined => values.get(name.toLowerCase());
  const file = (name: (typeof OPTIONS)[number]): Buffer | undefined => {
    const filePath = option(name);
    return filePath === undefined ? undefined : readOptionFile(name, filePath);
  };
  const tls = option("tls")?.toLowerCase() ?? "true";
  if (tls !== "true" && tls !== "false") throw badAddress("its tls is neither true nor false");
  return {
    endpoints: hosts.map(({ name, port = DEFAULT_PORT }) => ({ address: name, port })),
    tls:
      tls === "true"
        ? { ca: file("tlsCAFile"), cert: file("userCertFile"), key: file("userKeyFile") }
        : undefined,
    credentials: user === "" ? undefined : { username: user, password },
    connectionName: option("connectionName") ?? "turnlog",
    unused:
      tls === "true" ? [] : [...(password ? ["password"] : []), ...FILES.filter((name) => option(name))],
  };
}
