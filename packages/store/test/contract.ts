/** What every store must do. It needs nothing of Node, so that a browser can run it too. */
import fc from "fast-check";
import { expect } from "vitest";
import { collect } from "../../testing/src/collect.ts";
import { APPEND_LIMIT_BYTES, EventsLost, expectLength, RevisionConflict } from "../src/index.ts";
import { event, followed, idsOf, numbered } from "./events.ts";

/** Runs one of the `CLAUSES`. Each call of `connect` gives another connection to one store. */
export async function checkClause(clause, connect) {
  const store = await connect();
  // A real EventStoreDB holds earlier tests' events.
  const [a, b] = [`turnlog-test-${crypto.randomUUID()}`, `turnlog-test-${crypto.randomUUID()}`];
  const start = (await collect(store.readAll())).at(-1)?.position;
  const revisions = async (options) =>
    (await collect(store.read(a, options))).map(({ revision }) => revision);
  await CONTRACT[clause]({ store, connect, a, b, start, revisions });
}

const CONTRACT = {
  async "a stream that does not exist is empty, in either direction"({ store, b, revisions }) {
    expect(await revisions()).toEqual([]);
    await store.append(b, "no_stream", [event()]);
    expect([await revisions(), await revisions({ direction: "backwards" })]).toEqual([[], []]);
  },

  async "another connection reads what was appended, with revisions counted from 0"({ store, connect, a }) {
    const events = [event({ hp: 3 }, { at: "noon" }), event(), event()];
    await store.append(a, "no_stream", events.slice(0, 2));
    await store.append(a, 1, events.slice(2));
    expect(await collect((await connect()).read(a))).toEqual(
      events.map((each, revision) => ({ ...each, stream: a, revision, position: expect.any(String) })),
    );
  },

  async "a read takes a start, a direction and a limit"({ store, a, revisions }) {
    await store.append(a, "no_stream", numbered(5));
    expect(await revisions({ from: 3 })).toEqual([3, 4]);
    expect(await revisions({ from: 1, limit: 2 })).toEqual([1, 2]);
    expect(await revisions({ from: 5 })).toEqual([]);
    expect(await revisions({ limit: 0 })).toEqual([]);
    expect(await revisions({ direction: "backwards" })).toEqual([4, 3, 2, 1, 0]);
    expect(await revisions({ direction: "backwards", limit: 1 })).toEqual([4]);
    expect(await revisions({ direction: "backwards", from: 2, limit: 1 })).toEqual([2]);
    expect(await revisions({ direction: "backwards", from: 99, limit: 2 })).toEqual([4, 3]);
  },

  async "a wrong expectation is a conflict, and writes nothing"({ store, a, revisions }) {
    await expect(store.append(a, 0, [event()])).rejects.toThrow(RevisionConflict);
    await store.append(a, "no_stream", numbered(2));
    for (const expected of ["no_stream", 0, 2]) {
      await expect(store.append(a, expected, numbered(3))).rejects.toMatchObject({ stream: a, expected });
    }
    expect(await revisions()).toEqual([0, 1]);
  },

  async "a mark must name the very event that is there, to append or to read on"({ store, a, revisions }) {
    const [first, second] = [numbered(2), numbered(1)];
    await store.append(a, "no_stream", first);
    const mark = { revision: 1, id: first[1].id };
    for (const lost of [
      { ...mark, id: crypto.randomUUID() },
      { ...mark, id: first[0].id },
      { ...mark, revision: 2 },
    ]) {
      await expect(store.append(a, lost, [event()])).rejects.toThrow(RevisionConflict);
      await expect(revisions({ after: lost })).rejects.toThrow(EventsLost);
    }
    expect(await revisions({ after: mark })).toEqual([]);
    await store.append(a, mark, second);
    await store.append(a, mark, second);
    await expect(store.append(a, mark, [event()])).rejects.toThrow(RevisionConflict);
    expect(await revisions({ after: mark })).toEqual([2]);
  },

  async "an append that fails at its last event writes none"({ store, a, revisions }) {
    await expect(store.append(a, "no_stream", [event(), event({ notJson: 1n })])).rejects.toThrow(/BigInt/);
    await expect(store.append(a, "no_stream", [])).rejects.toThrow(RangeError);
    expect(await revisions()).toEqual([]);
  },

  async "of several appends with one expectation, exactly one succeeds"({ store, connect, a }) {
    const rivals = await Promise.all([connect(), connect(), connect(), store, store]);
    const winners = [];
    for (let round = 0; round < 5; round++) {
      const offers = rivals.map(() => numbered(2));
      const outcomes = await Promise.allSettled(
        rivals.map((rival, index) => rival.append(a, expectLength(2 * round), offers[index])),
      );
      const reasons = outcomes.flatMap(({ reason }) => reason ?? []);
      expect(reasons).toEqual(Array(4).fill(expect.any(RevisionConflict)));
      winners.push(...offers[outcomes.findIndex(({ status }) => status === "fulfilled")]);
    }
    expect(idsOf(await collect(store.read(a)))).toEqual(idsOf(winners));
  },

  async "repeating an append succeeds and writes nothing, even after others have gone on"({
    store,
    a,
    start,
  }) {
    const [first, second] = [numbered(2), numbered(2)];
    await store.append(a, "no_stream", first);
    await store.append(a, "no_stream", first);
    await store.append(a, 1, second);
    await store.append(a, "no_stream", first);
    await store.append(a, 1, second);
    await expect(store.append(a, 1, [...second, event()])).rejects.toThrow(RevisionConflict);
    expect(idsOf(await collect(store.readAll(start)))).toEqual(idsOf([...first, ...second]));
  },

  async "payloads come back as they went in, key order included"({ store, a }) {
    const awkward = [
      "Farfetch'd",
      "\0",
      "\ud800",
      "\udfff\ud800",
      "🔥👩‍👩‍👧",
      "\\'); --",
      "$1 $$ \\u0000",
      "\r\n",
    ];
    const generated = fc.sample(fc.jsonValue({ stringUnit: "binary" }));
    const values = [...awkward, ...generated, JSON.parse('{"z":1,"__proto__":2,"a":[null,1e300]}')];
    const events = values.map((value) => event({ value }, { value }));
    await store.append(a, "no_stream", events);
    const textOf = ({ data, metadata }) => JSON.stringify([data, metadata]);
    expect((await collect(store.read(a))).map(textOf)).toEqual(events.map(textOf));
  },

  async "an append may be as large as the limit"({ store, a }) {
    const text = "x".repeat(APPEND_LIMIT_BYTES - 200);
    await store.append(a, "no_stream", [event({ text })]);
    expect((await collect(store.read(a)))[0].data.text === text).toBe(true);
  },

  async "long reads come in pages, none of them empty"({ store, a, start }) {
    const events = numbered(1000);
    await store.append(a, "no_stream", events);
    const readings = [
      [store.read(a), events],
      [store.read(a, { direction: "backwards" }), events.toReversed()],
      [store.read(a, { from: 10, limit: 600 }), events.slice(10, 610)],
      [store.readAll(start), events],
    ];
    for (const [reading, expected] of readings) {
      const pages = [];
      for await (const page of reading) pages.push(page);
      expect(pages.filter(({ length }) => length === 0 || length > 500)).toEqual([]);
      expect(idsOf(pages.flat())).toEqual(idsOf(expected));
    }
  },

  async "reading everything follows the order of commits, from any position"({ store, a, b, start }) {
    const events = numbered(4);
    await store.append(b, "no_stream", events.slice(0, 1));
    await store.append(a, "no_stream", events.slice(1, 3));
    await store.append(b, 0, events.slice(3));
    const all = await collect(store.readAll(start));
    expect(all.map(({ stream }) => stream)).toEqual([b, a, a, b]);
    for (const [index, { position }] of all.entries()) {
      expect(idsOf(await collect(store.readAll(position)))).toEqual(idsOf(events.slice(index + 1)));
    }
  },

  async "a subscription catches up from a revision, and then follows"({ store, connect, a }) {
    const events = numbered(5);
    await store.append(a, "no_stream", events.slice(0, 3));
    const stop = new AbortController();
    const pages = store.subscribe(a, 1, stop.signal)[Symbol.asyncIterator]();
    expect(idsOf((await pages.next()).value)).toEqual(idsOf(events.slice(1, 3)));
    const waiting = pages.next();
    await (await connect()).append(a, 2, events.slice(3));
    expect(idsOf((await waiting).value)).toEqual(idsOf(events.slice(3)));
    const ending = pages.next();
    stop.abort();
    await store.close();
    expect((await ending).done).toBe(true);
  },

  async "a reader that goes on from its last position misses nothing while others write"({
    store,
    connect,
    a,
    start,
  }) {
    const seen = followed(store, start, (events) => events.length >= 4 * 15 * 2);
    await Promise.all(
      [0, 1, 2, 3].map(async (number) => {
        const writer = await connect();
        for (let turn = 0; turn < 15; turn++)
          await writer.append(a + number, expectLength(2 * turn), numbered(2));
      }),
    );
    expect(await seen).toEqual(await collect(store.readAll(start)));
  },

  async "a cache keeps its last value, and is no event"({ store, connect, a, b, start, revisions }) {
    expect(await store.readCache(a)).toBeUndefined();
    await store.writeCache(a, "old");
    await store.writeCache(a, `{"new":"🔥'"}`);
    expect(await (await connect()).readCache(a)).toBe(`{"new":"🔥'"}`);
    expect(await store.readCache(b)).toBeUndefined();
    expect([await revisions(), await collect(store.readAll(start))]).toEqual([[], []]);
  },
};

export const CLAUSES = Object.keys(CONTRACT);
