import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";
import { esdbServer } from "./esdb-server.ts";
import { closedPort } from "./proxy.ts";
import { event, idsOf, numbered, opened } from "./stores.ts";

const STREAM = "turnlog-test";
const readAll = async (address) => collect((await opened(address)).readAll());

test("the server's own events and other applications' never show, however many lie between ours", async () => {
  const { address, log } = await esdbServer();
  const store = await opened(address);
  const events = numbered(2);
  await store.append(STREAM, "no_stream", events.slice(0, 1));
  log.addForeign("orders-1", 1100);
  const [first] = await collect(store.readAll());
  await store.append(STREAM, 0, events.slice(1));
  expect(idsOf([first, ...(await collect(store.readAll(first.position)))])).toEqual(idsOf(events));
});

test.each(["esdb+discover", "kurrentdb", "kurrentdb+discover", "kurrent", "ESDB"])(
  "%s:// works",
  async (scheme) => {
    const { port, log } = await esdbServer();
    const store = await opened(`${scheme}://127.0.0.1:${port}/?tls=false&nodePreference=leader`);
    await store.append(STREAM, "no_stream", [event()]);
    expect(log.streams.get(STREAM)).toHaveLength(1);
  },
);

test("in a cluster, a dead node is passed over and a follower leads to the leader", async () => {
  const leader = await esdbServer();
  const follower = await esdbServer({ leaderPort: leader.port });
  const store = await opened(`esdb://127.0.0.1:${await closedPort()},127.0.0.1:${follower.port}?tls=false`);
  await Promise.all([store.append(STREAM, "no_stream", [event()]), collect(store.readAll())]);
  expect([leader.log.streams.has(STREAM), follower.log.streams.has(STREAM)]).toEqual([true, false]);
});

test("an append past the server's limit is a clear error, and a cache past it is dropped", async () => {
  const store = await opened((await esdbServer()).address);
  const text = "x".repeat(1_100_000);
  await expect(store.append(STREAM, "no_stream", [event({ text })])).rejects.toThrow(
    /no append of that size\.$/,
  );
  await store.writeCache("key", text);
  expect(await store.readCache("key")).toBeUndefined();
});

test("a cache's stream is told to keep one value", async () => {
  const { address, log } = await esdbServer();
  await (await opened(address)).writeCache("key", "value");
  expect(JSON.parse(Buffer.from(log.streams.get("$$turnlog_cache-key")[0].data))).toEqual({ $maxCount: 1 });
});

test("forgetting tls=false is explained", async () => {
  const { port } = await esdbServer();
  await expect(readAll(`esdb://127.0.0.1:${port}`)).rejects.toMatchObject({
    nextStep: expect.stringContaining("?tls=false"),
  });
});

test("over TLS it checks the certificate and sends the password", async ({ skip }) => {
  const folder = scratchFolder();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -keyout key -out cert
                   -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  skip(spawnSync("openssl", request.split(/\s+/), { cwd: folder }).status !== 0, "openssl is not installed");
  const tls = { key: readFileSync(join(folder, "key")), cert: readFileSync(join(folder, "cert")) };
  const { port } = await esdbServer({ tls, login: "admin:p@ss:w/rd" });
  const trusting = `127.0.0.1:${port}?tlsCAFile=${join(folder, "cert")}`;

  await (await opened(`esdb://admin:p%40ss:w%2Frd@${trusting}`)).append(STREAM, "no_stream", [event()]);
  await expect(readAll(`esdb://admin:hunter2@${trusting}`)).rejects.toThrow(
    `The store esdb://admin@${trusting} did not accept the user name and password.`,
  );
  await expect(readAll(`esdb://127.0.0.1:${port}`)).rejects.toThrow(/has no secure connection/);
});
