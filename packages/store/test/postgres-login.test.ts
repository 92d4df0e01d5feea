/** Logging in as `psql` does. These tests change a server's TLS and pg_hba.conf, so they start one of their own. */
import { execFileSync, spawn } from "node:child_process";
import { chmodSync, chownSync, existsSync, mkdtempSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { collect, REPOSITORY, scratchFolder } from "@turnlog/testing";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { certificate } from "./certificate.ts";
import { event } from "./events.ts";
import { closedPort } from "./proxy.ts";
import { opened, POSTGRES, sql } from "./stores.ts";

const SCRIPT = join(REPOSITORY, ".ci/postgres");
const PGBOUNCER = "/usr/sbin/pgbouncer";
const missing = POSTGRES.missing || !existsSync("/usr/lib/postgresql");

const RULES = `
  host      all turnlog 127.0.0.1/32 scram-sha-256
  hostssl   all secure  127.0.0.1/32 scram-sha-256
  hostnossl all plain   127.0.0.1/32 scram-sha-256
  host      all clear   127.0.0.1/32 password
  host      all trusted 127.0.0.1/32 trust`;

describe.skipIf(missing)(`logging in to ${POSTGRES.name}, in a cluster of its own`, () => {
  let folder: string;
  let admin: string;
  let ours: string;
  let other: string;
  let tries = 0;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "turnlog-"));
    admin = `${execFileSync(SCRIPT, ["start", folder], { encoding: "utf8" }).trim()}?sslmode=disable`;
    const data = join(folder, "data");
    [ours, other] = [certificate(data).cert, certificate(data, "other").cert];
    chownSync(join(data, "server.key"), statSync(data).uid, statSync(data).gid);
    writeFileSync(join(data, "pg_hba.conf"), RULES);
    for (const role of ["secure", "plain", "clear", "trusted"]) {
      await sql(admin, `CREATE ROLE ${role} LOGIN PASSWORD 'throwaway'`);
    }
  }, 120_000);
  afterAll(() => void execFileSync(SCRIPT, ["stop", folder]));
  afterEach(() => void vi.unstubAllEnvs());

  async function turnTls(state) {
    await sql(admin, `ALTER SYSTEM SET ssl = ${state}`);
    await sql(admin, "SELECT pg_reload_conf()");
    await vi.waitUntil(async () => (await sql(admin, "SHOW ssl"))[0].ssl === state, 30_000);
  }

  /** "TLS" or "plain", as the server sees the connection, or else the error. */
  async function outcomeOf(username, options, parts = {}) {
    const name = `try${tries++}`;
    const search = `${options.replace("OURS", ours).replace("OTHER", other)}&application_name=${name}`;
    try {
      await collect(
        (await opened(Object.assign(new URL(admin), { username, search, ...parts }).href)).readAll(),
      );
    } catch (error) {
      return error.message;
    }
    const seen = `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '${name}'`;
    return (await sql(admin, seen))[0].ssl ? "TLS" : "plain";
  }

  describe("a server without TLS", () => {
    beforeAll(() => turnTls("off"));

    test.each([
      ["", /^plain$/],
      ["sslmode=prefer", /^plain$/],
      ["sslmode=allow", /^plain$/],
      ["channel_binding=prefer", /^plain$/],
      ["sslmode=require", /has no secure connection/],
      ["ssl=true", /has no secure connection/],
      ["sslrootcert=system", /has no secure connection/],
      ["channel_binding=require", /did not prove itself by channel binding/],
      ["sslmode=required", /its sslmode is not disable, allow/],
      ["sslcrl=revoked.pem", /cannot make the check that its sslcrl asks for/],
    ])("?%s gives %s", async (options, outcome) => {
      expect(await outcomeOf("turnlog", options)).toMatch(outcome);
    });

    test.each(["turnlog", "clear"])("a wrong or missing password for %s is called that", async (user) => {
      for (const password of ["wrong", ""]) {
        expect(await outcomeOf(user, "", { password })).toMatch(/did not accept the user name and password/);
      }
    });

    test("a variable that names a missing file does no harm, unless a check depends on it", async () => {
      vi.stubEnv("PGSSLROOTCERT", join(folder, "missing.pem"));
      expect(await outcomeOf("turnlog", "")).toBe("plain");
      expect(await outcomeOf("turnlog", "sslmode=verify-full")).toMatch(/sslrootcert cannot be read/);
    });

    test("PGSSLMODE counts, unless the address has its own", async () => {
      vi.stubEnv("PGSSLMODE", "require");
      expect(await outcomeOf("turnlog", "")).toMatch(/has no secure connection/);
      expect(await outcomeOf("turnlog", "sslmode=prefer")).toBe("plain");
    });

    test.for(["scram-sha-256", "md5"])(
      "behind PgBouncer with %s, each refusal is named",
      async (method, { skip }) => {
        skip(!existsSync(PGBOUNCER), "PgBouncer is not installed");
        const port = await closedPort();
        const home = scratchFolder({ users: '"turnlog" "throwaway"\n' });
        chmodSync(home, 0o755);
        const settings = [
          "[databases]",
          `postgres = host=127.0.0.1 port=${new URL(admin).port}`,
          "[pgbouncer]",
        ];
        settings.push("listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =");
        settings.push("pool_mode = transaction", `auth_type = ${method}`, `auth_file = ${home}/users`);
        writeFileSync(join(home, "ini"), settings.join("\n"));
        const user = process.getuid() === 0 ? ["--user", "postgres"] : [];
        const bouncer = spawn(PGBOUNCER, [...user, join(home, "ini")], { stdio: "ignore" });
        onTestFinished(() => void bouncer.kill("SIGKILL"));
        await expect.poll(() => outcomeOf("turnlog", "", { port }), { timeout: 30_000 }).toBe("plain");

        const wrongLogin = /did not accept the user name and password/;
        expect(await outcomeOf("turnlog", "", { port, password: "wrong" })).toMatch(wrongLogin);
        expect(await outcomeOf("turnlog", "", { port, password: "" })).toMatch(wrongLogin);
        expect(await outcomeOf("nobody", "", { port })).toMatch(wrongLogin);
        expect(await outcomeOf("turnlog", "", { port, pathname: "gone" })).toMatch(/does not exist/);
        const store = await opened(Object.assign(new URL(admin), { port }).href);
        onTestFinished(
          async () => void (await sql(admin, "DROP TABLE turnlog_events, turnlog_caches, turnlog_schema")),
        );
        await store.append("turnlog-test", "no_stream", [event()]);
        expect(await collect(store.readAll())).toHaveLength(1);
      },
    );
  });

  describe("a server with TLS", () => {
    beforeAll(() => turnTls("on"));

    test.each([
      ["turnlog", "", /^TLS$/],
      ["turnlog", "sslmode=disable", /^plain$/],
      ["turnlog", "sslmode=allow", /^plain$/],
      ["secure", "sslmode=allow", /^TLS$/],
      ["plain", "sslmode=prefer", /^plain$/],
      ["plain", "sslmode=require", /no pg_hba.conf entry/],
      ["turnlog", "sslmode=require", /^TLS$/],
      ["turnlog", "sslmode=require&sslrootcert=OTHER", /has no secure connection/],
      ["turnlog", "sslmode=require&sslrootcert=OURS&uselibpqcompat=false", /^TLS$/],
      ["turnlog", "sslmode=no-verify&sslrootcert=OTHER", /^TLS$/],
      ["turnlog", "sslmode=prefer&sslrootcert=OTHER", /^plain$/],
      ["turnlog", "sslmode=verify-ca&sslrootcert=OTHER", /has no secure connection/],
      ["turnlog", "sslmode=verify-ca&sslrootcert=OURS", /^TLS$/],
      ["turnlog", "sslmode=verify-full&sslrootcert=OURS", /^TLS$/],
      ["turnlog", "sslmode=verify-full", /has no secure connection/],
      ["turnlog", "sslrootcert=OTHER", /has no secure connection/],
      ["turnlog", "sslrootcert=system", /has no secure connection \(self.signed/],
      ["turnlog", "sslrootcert=system&sslmode=require", /needs sslmode=verify-full/],
      ["turnlog", "channel_binding=require", /^TLS$/],
      ["turnlog", "channel_binding=require&sslmode=disable", /did not prove itself/],
      ["clear", "channel_binding=require", /did not prove itself/],
      ["trusted", "channel_binding=require", /did not prove itself/],
    ])("%s with ?%s gives %s", async (user, options, outcome) => {
      expect(await outcomeOf(user, options)).toMatch(outcome);
    });

    test("only verify-full checks the host's name", async () => {
      const named = (mode) =>
        outcomeOf("turnlog", `sslmode=${mode}&sslrootcert=OURS`, { hostname: "localhost" });
      expect([await named("verify-ca"), await named("verify-full")]).toEqual([
        "TLS",
        expect.stringMatching(/has no secure connection/),
      ]);
    });

    test("ssl_min_protocol_version turns down a server with older TLS", async () => {
      const limitTo = async (version) => {
        await sql(admin, `ALTER SYSTEM SET ssl_max_protocol_version = '${version}'`);
        await sql(admin, "SELECT pg_reload_conf()");
        const shown = async () => (await sql(admin, "SHOW ssl_max_protocol_version"))[0];
        await expect.poll(shown, { timeout: 30_000 }).toEqual({ ssl_max_protocol_version: version });
      };
      onTestFinished(() => limitTo(""));
      await limitTo("TLSv1.2");
      expect(await outcomeOf("turnlog", "sslmode=require")).toBe("TLS");
      expect(await outcomeOf("turnlog", "sslmode=require&ssl_min_protocol_version=TLSv1.3")).toMatch(
        /has no secure connection/,
      );
    });

    test("sslrootcert=system trusts what the system trusts", async () => {
      vi.stubEnv("SSL_CERT_FILE", ours);
      expect(await outcomeOf("turnlog", "sslrootcert=system")).toBe("TLS");
    });

    test("a wrong password is not hidden by the other way of connecting", async () => {
      for (const mode of ["prefer", "allow"]) {
        expect(await outcomeOf("secure", `sslmode=${mode}`, { password: "wrong" })).toMatch(/did not accept/);
      }
    });
  });
});
