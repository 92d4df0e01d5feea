import { readFileSync } from "node:fs";
import { collect, scratchFolder } from "@turnlog/testing";
import { expect, test } from "vitest";
import { openStore } from "../src/node/index.ts";
import { certificate } from "./certificate.ts";
import { esdbServer, NOT_HANDLED } from "./esdb-server.ts";
import { event, idsOf, numbered } from "./events.ts";
import { closedPort } from "./proxy.ts";
import { opened } from "./stores.ts";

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

test.each(Object.keys(NOT_HANDLED))("a node that is %s is passed over for a healthy one", async (state) => {
  const nodes = [await esdbServer(), await esdbServer(), await esdbServer()];
  for (const { node } of nodes.slice(0, 2)) node.refusal = NOT_HANDLED[state];
  const store = await opened(`esdb://${nodes.map(({ port }) => `127.0.0.1:${port}`).join()}?tls=false`);
  await store.append(STREAM, "no_stream", [event()]);
  expect(nodes.map(({ log }) => log.streams.has(STREAM))).toEqual([false, false, true]);
});

test("a node that is not ready is waited for while the others are dead, and leaves nothing in doubt", async () => {
  const { port, node, log } = await esdbServer();
  node.refusal = NOT_HANDLED["not ready"];
  const store = await opened(`esdb://127.0.0.1:${port},127.0.0.1:${await closedPort()}?tls=false`);
  await expect(store.writeCache("key", "value")).rejects.toThrow(/is not ready\.$/);
  const appending = store.append(STREAM, "no_stream", [event()]);
  setTimeout(() => Object.assign(node, { refusal: undefined }), 200);
  await appending;
  expect(log.streams.get(STREAM)).toHaveLength(1);
});

test.each(["hardDelete", "softDelete"])("after a %s a stream is gone, scavenged or not", async (deletion) => {
  const { address, log } = await esdbServer();
  const store = await opened(address);
  const kept = numbered(2);
  await store.append(STREAM, "no_stream", kept.slice(0, 1));
  await store.append("turnlog-deleted", "no_stream", numbered(3));
  log[deletion]("turnlog-deleted");
  await store.append(STREAM, 0, kept.slice(1));
  expect(await collect(store.read("turnlog-deleted"))).toEqual([]);
  expect(idsOf(await readAll(address))).toEqual(idsOf(kept));
  log.scavenge();
  expect(idsOf(await readAll(address))).toEqual(idsOf(kept));
});

test("a tombstone is no event, even to a reader that has seen its stream alive", async () => {
  const { address, log } = await esdbServer();
  const store = await opened(address);
  await store.append(STREAM, "no_stream", [event()]);
  const [{ position }] = await collect(store.readAll());
  log.hardDelete(STREAM);
  expect(await collect(store.readAll(position))).toEqual([]);
  await expect(store.append(STREAM, 0, [event()])).rejects.toThrow(/turnlog-test was deleted/);
});

test("what was searched in vain is not downloaded again, unless the server was restored", async () => {
  const { address, log } = await esdbServer();
  const store = await opened(address);
  const backup = log.all.length;
  log.addForeign("orders-1", 600);
  expect(await collect(store.readAll())).toEqual([]);
  log.served = [];
  expect(await readAll(address)).toEqual([]);
  expect(log.served.length).toBeLessThan(20);

  log.restore(backup);
  await (await opened(address)).append(STREAM, "no_stream", [event()]);
  log.addForeign("orders-1", 700);
  expect(await collect(store.readAll())).toHaveLength(1);
});

test("a poll does not add a note to the server for every burst of others' events", async () => {
  const { address, log } = await esdbServer();
  const store = await opened(address);
  for (let poll = 0; poll < 3; poll++) {
    log.addForeign("orders-1", 50);
    await collect(store.readAll());
  }
  expect(log.streams.get("turnlog_cache-gap")).toHaveLength(1);
});

test("with tls=false, a password or a certificate that goes unused is pointed out", async () => {
  const { port } = await esdbServer({ login: "admin:hunter2" });
  const warningsFor = async (address) => {
    const warnings = [];
    await (await openStore(address, (warning) => warnings.push(warning))).close();
    return warnings;
  };
  const address = `esdb://admin:hunter2@127.0.0.1:${port}?tls=false`;
  expect(await warningsFor(`${address}&tlsCAFile=ca.pem`)).toEqual([
    expect.stringMatching(/^The store esdb:\/\/admin@.* its password and tlsCAFile will not be used/),
  ]);
  expect(await warningsFor(`esdb://127.0.0.1:${port}?tls=false`)).toEqual([]);
  await expect(readAll(address)).rejects.toThrow(/wants a password, which is never sent with tls=false/);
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
  const files = certificate(scratchFolder());
  skip(!files, "openssl is not installed");
  const tls = { key: readFileSync(files.key), cert: readFileSync(files.cert) };
  const { port } = await esdbServer({ tls, login: "admin:p@ss:w/rd" });
  const trusting = `127.0.0.1:${port}?tlsCAFile=${files.cert}`;

  await (await opened(`esdb://admin:p%40ss:w%2Frd@${trusting}`)).append(STREAM, "no_stream", [event()]);
  await expect(readAll(`esdb://admin:hunter2@${trusting}`)).rejects.toThrow(
    `The store esdb://admin@${trusting} did not accept the user name and password.`,
  );
  await expect(readAll(`esdb://127.0.0.1:${port}`)).rejects.toThrow(/has no secure connection/);
});
