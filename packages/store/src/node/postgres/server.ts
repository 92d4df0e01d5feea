import { codeOf } from "@turnlog/core";
import pg from "pg";
import { ANOTHER_STORE } from "../../port/errors.ts";
import { type Address, badAddress } from "../server/address.ts";
import {
  refused,
  type Server,
  serverErrorText,
  type Trouble,
  unreachable,
  wrongLogin,
} from "../server/server.ts";
import { PostgresConnection } from "./connection.ts";
import { Unbound } from "./login.ts";
import { tlsOf } from "./tls.ts";

const GIVE_PASSWORD =
  "Put the right password in the address, as in postgres://USER:PASSWORD@HOST, or in PGPASSWORD.";

const PROTOCOL_VIOLATION = "08P01";
/** PgBouncer gives that one code to all of its own errors. These are the codes that PostgreSQL would give. */
const PGBOUNCER_REFUSALS: readonly (readonly [RegExp, string])[] = [
  [/authentication failed|auth failed|no such user|empty password/i, "28P01"],
  [/no such database|database ".*" does not exist/, "3D000"],
  [/no more connections allowed/, "53300"],
  [/query_wait_timeout|database .*is disabled/, "57P03"],
  [/SSL required|login rejected|not allowed|unsupported startup parameter/, "28000"],
];

export function postgresServer(address: Address): Server {
  const { location, options } = address;
  const server = serverPartOf(address);
  // After an empty host, the driver cannot read a port. Of two options with one name it takes the later.
  const port = `port=${address.hosts[0]?.port ?? ""}`;
  const { attempts, channelBinding } = tlsOf(options, process.env);
  const createClient = (attempt: URLSearchParams): pg.Client => {
    try {
      const client = new pg.Client({
        connectionString: `${server}?${port}&${attempt}`,
        enableChannelBinding: attempt.get("sslmode") !== "disable" && channelBinding !== "disable",
        fallback_application_name: "turnlog",
        keepAlive: true,
      });
      if (client.ssl && options.get("ssl_min_protocol_version") === "TLSv1.3")
        Object.assign(client.ssl, { minVersion: "TLSv1.3" });
      return client;
    } catch (error) {
      throw badAddress(serverErrorText(error));
    }
  };
  const connect = (): PostgresConnection => {
    const [first, second] = attempts;
    const fallback = second === undefined ? undefined : createClient(second);
    const mustBind = channelBinding === "require";
    return new PostgresConnection({ first: createClient(first), fallback, mustBind }, location);
  };
  return { location, connect, diagnose };
}

function serverPartOf({ user, password, hosts: [host, ...others], path }: Address): string {
  if (host === undefined || others.length > 0) throw badAddress("a PostgreSQL store has one host");
  const login = `${encodeURIComponent(user)}:${encodeURIComponent(password)}`;
  return `postgres://${login}@${host.name}${path || "/"}`;
}

function diagnose(error: unknown): Trouble {
  const reason = serverErrorText(error);
  if (error instanceof pg.DatabaseError) return meaningOf(codeMeant(error), reason);
  if (error instanceof Unbound) {
    return refused(
      "did not prove itself by channel binding, which channel_binding=require asks for",
      "The server needs TLS, and scram-sha-256 in pg_hba.conf. No password was sent.",
    );
  }
  if (reason.startsWith("SASL")) return wrongLogin(GIVE_PASSWORD);
  if (/SSL|certificate/i.test(reason) && codeOf(error) !== "ECONNRESET") {
    return refused(`has no secure connection (${reason})`, "Check sslmode and sslrootcert in the address.");
  }
  return unreachable(reason);
}

function codeMeant({ code = "", message }: pg.DatabaseError): string {
  if (code !== PROTOCOL_VIOLATION) return code;
  return PGBOUNCER_REFUSALS.find(([words]) => words.test(message))?.[1] ?? code;
}

/** The codes are those of PostgreSQL's manual, appendix A. */
function meaningOf(code: string, reason: string): Trouble {
  if (/^(08|57P0)/.test(code) && code !== "57P03") return unreachable(reason);
  switch (code) {
    case "28P01":
      return wrongLogin(GIVE_PASSWORD);
    case "3D000":
      return {
        kind: "gone",
        what: `does not exist (${reason})`,
        nextStep: "Create the database first, as with `createdb`.",
      };
    case "25006":
      return refused("is read-only, so nothing can be saved in it", ANOTHER_STORE);
    case "42501":
      return refused(
        `does not allow that (${reason})`,
        "Connect as the database's owner, or ask for the right.",
      );
    case "53100":
      return refused("has a full disk", "Free some space on the server. All that was shown is saved.");
    case "42P01":
      return { kind: "gone", what: `is damaged (${reason})`, nextStep: "Restore it from a backup." };
    case "42703":
    case "XX001":
    case "XX002":
      return refused(`is damaged (${reason})`, "Restore it from a backup.");
    case "55P03":
      return {
        kind: "busy",
        what: "is locked by another program",
        nextStep: "Close that program and try again.",
      };
    case "53300":
      return {
        kind: "busy",
        what: "has too many connections",
        nextStep: "Raise the server's max_connections.",
      };
    case "57P03":
    case "40P01":
      return { kind: "busy", what: `is not ready (${reason})`, nextStep: "Try again in a moment." };
    default:
      return refused(`cannot be used (${reason})`, ANOTHER_STORE);
  }
}
