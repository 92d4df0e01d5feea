/** New, empty stores of each kind, which last as long as the test. */

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { scratchFolder } from "@turnlog/testing";
import pg from "pg";
import { onTestFinished } from "vitest";
import { openStore } from "../src/node/index.ts";
import { esdbServer } from "./esdb-server.ts";

const POSTGRES_SERVER = process.env.TURNLOG_TEST_POSTGRES;

function needing(variable, name) {
  const missing = !process.env[variable];
  return { missing, name: missing ? `${name} (skipped: ${variable} is not set)` : name };
}

export const SQLITE = { name: "SQLite", create: async () => join(scratchFolder(), "store.db") };

export const POSTGRES = {
  ...needing("TURNLOG_TEST_POSTGRES", "PostgreSQL"),
  async create(settings = "") {
    const name = `turnlog_${randomUUID().replaceAll("-", "")}`;
    await sql(POSTGRES_SERVER, `CREATE DATABASE ${name} ${settings}`);
    onTestFinished(async () => void (await sql(POSTGRES_SERVER, `DROP DATABASE ${name} WITH (FORCE)`)));
    return Object.assign(new URL(POSTGRES_SERVER), { pathname: name }).href;
  },
};

export const ESDB = {
  name: "the EventStoreDB test server",
  create: async () => (await esdbServer()).address,
};

/** Not new and not empty: it keeps what tests write. */
export const REAL_ESDB = {
  ...needing("TURNLOG_TEST_ESDB", "a real EventStoreDB"),
  create: async () => process.env.TURNLOG_TEST_ESDB,
};

export async function sql(address, text) {
  // The query reports a lost connection too.
  const client = new pg.Client(address).on("error", () => undefined);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export async function opened(address) {
  const store = await openStore(address, () => undefined);
  onTestFinished(() => store.close());
  return store;
}
