import { codeOf } from "@turnlog/core";
import pg from "pg";
import { ANOTHER_STORE } from "../errors.ts";
import { type Address, badAddress } from "../server/address.ts";
import { reasonOf, refused, type Server, type Trouble, unreachable, wrongLogin } from "../server/server.ts";
import { PostgresConnection } from "./connection.ts";

const GIVE_PASSWORD =
  "Put the right password in the address, as in postgres://USER:PASSWORD@HOST, or in PGPASSWORD.";

export function postgresServer(address: Address): Server {
  const connectionString = connectionStringOf(address);
  const { location } = address;
  const createClient = (): pg.Client => {
    try {
      return new pg.Client({ connectionString, fallback_application_name: "turnlog", keepAlive: true });
    } catch (error) {
      throw badAddress(reasonOf(error));
    }
  };
  return { location, connect: () => new PostgresConnection(createClient(), location), diagnose };
}

function connectionStringOf({ user, password, hosts: [host, ...others], path, options }: Address): string {
  if (host === undefined || others.length > 0) throw badAddress("a PostgreSQL store has one host");
  const login = `${encodeURIComponent(user)}:${encodeURIComponent(password)}`;
  const query = new URLSearchParams(options);
  if (host.port !== undefined && !query.has("port")) query.set("port", String(host.port));
  // The driver reads these modes in a way of its own, and prints a long warning, unless told to follow psql.
  if (/^(prefer|require|verify-ca)$/.test(query.get("sslmode") ?? "")) query.set("uselibpqcompat", "true");
  return `postgres://${login}@${host.name}${path || "/"}?${query}`;
}

function diagnose(error: unknown): Trouble {
  const reason = reasonOf(error);
  if (error instanceof pg.DatabaseError) return meaningOf(error.code ?? "", reason);
  if (reason.startsWith("SASL")) return wrongLogin(GIVE_PASSWORD);
  if (/SSL|certificate/i.test(reason) && codeOf(error) !== "ECONNRESET") {
    return refused(`has no secure connection (${reason})`, "Check sslmode and sslrootcert in the address.");
  }
  return unreachable(reason);
}

/** The codes are those of PostgreSQL's manual, appendix A. */
function meaningOf(code: string, reason: string): Trouble {
  if (/^(08|57P0)/.test(code) && code !== "57P03") return unreachable(reason);
  switch (code) {
    case "28P01":
      return wrongLogin(GIVE_PASSWORD);
    case "3D000":
      return refused(`does not exist (${reason})`, "Create the database first, as with `createdb`.");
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
