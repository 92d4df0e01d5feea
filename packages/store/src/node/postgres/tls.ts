/**
 * The TLS options of an address, read as `psql` reads them. With `uselibpqcompat` the driver reads the files and checks
 * the certificate for one mode. It lacks the variables, `sslrootcert=system`, and the second try of `prefer` and `allow`.
 */
import { existsSync } from "node:fs";
import { listWords } from "@turnlog/core";
import { badAddress, readOptionFile } from "../server/address.ts";

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
const FILES = ["sslrootcert", "sslcert", "sslkey"] as const;
const BINDINGS = ["disable", "prefer", "require"] as const;

/** Each option, and the variable that stands in for it. */
const VARIABLES = {
  sslmode: "PGSSLMODE",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  channel_binding: "PGCHANNELBINDING",
} as const;

/** Checks that the driver cannot make. To connect without them would only look safe. */
const UNSUPPORTED = ["sslcrl", "sslcrldir", "require_auth", "requirepeer"] as const;

/** Debian, Fedora, openSUSE, and macOS or Alpine. */
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

export interface Tls {
  /** The driver's options for each way to connect, in the order in which to try them. */
  readonly attempts: readonly [URLSearchParams, URLSearchParams?];
  readonly channelBinding: (typeof BINDINGS)[number];
}

export function tlsOf(options: URLSearchParams, env: NodeJS.ProcessEnv): Tls {
  const option = (name: keyof typeof VARIABLES): string | undefined =>
    options.get(name) || env[VARIABLES[name]] || undefined;
  assertSupported(options);
  const root = option("sslrootcert");
  const isDirect = options.get("sslnegotiation") === "direct";
  const given = options.get("sslmode") || driverMode(options) || option("sslmode");
  // An address that names a certificate means TLS, and must not fall back to less.
  const meansTls = root === "system" || isDirect || FILES.some((name) => options.has(name));
  const named = given ?? (meansTls ? "verify-full" : "prefer");
  const mode = named === "no-verify" ? "require" : oneOf("sslmode", MODES, named);
  const channelBinding = oneOf("channel_binding", BINDINGS, option("channel_binding") ?? "disable");
  if (root === "system" && mode !== "verify-full") {
    throw badAddress(
      "sslrootcert=system needs sslmode=verify-full, since anyone can get a certificate from those",
    );
  }
  if (mode === "verify-ca" && root === undefined) throw badAddress("sslmode=verify-ca needs an sslrootcert");

  const plain = new URLSearchParams([...options, ["uselibpqcompat", "true"]]);
  for (const name of FILES) plain.delete(name);
  plain.set("sslmode", "disable");
  if (mode === "disable") return { attempts: [plain], channelBinding };

  const verifies = mode.startsWith("verify");
  const secure = new URLSearchParams(plain);
  secure.set("sslmode", verifies ? mode : "require");
  for (const name of FILES) {
    const path = name === "sslrootcert" && root === "system" ? systemBundle(env) : option(name);
    // A variable may have been set for another server, so its file is needed only to verify.
    const needed = options.has(name) || (name === "sslrootcert" && verifies);
    if (path === undefined || !(needed || existsSync(path))) continue;
    // The driver's own error would not name the option.
    readOptionFile(name, path);
    secure.set(name, path);
  }
  if (named === "no-verify") secure.delete("sslrootcert");
  if (mode === "allow") return { attempts: [plain, secure], channelBinding };
  return { attempts: mode === "prefer" ? [secure, plain] : [secure], channelBinding };
}

function assertSupported(options: URLSearchParams): void {
  const asked =
    options.get("gssencmode") === "require" ? "gssencmode" : UNSUPPORTED.find((name) => options.get(name));
  if (asked) throw badAddress(`Turnlog cannot make the check that its ${asked} asks for`);
}

/** Addresses written for node-postgres say `ssl=true` where others say `sslmode`. */
function driverMode(options: URLSearchParams): string | undefined {
  const ssl = options.get("ssl");
  if (!ssl) return undefined;
  if (ssl === "0" || ssl === "false") return "disable";
  return ssl === "no-verify" ? ssl : "verify-full";
}

/** Where there is none, as on Windows, Node's own list of authorities is used. */
function systemBundle(env: NodeJS.ProcessEnv): string | undefined {
  return env.SSL_CERT_FILE || SYSTEM_BUNDLES.find((path) => existsSync(path));
}

function oneOf<Value extends string>(name: string, values: readonly Value[], given: string): Value {
  const value = values.find((each) => each === given);
  if (value === undefined) throw badAddress(`its ${name} is not ${listWords(values, "or")}`);
  return value;
}
