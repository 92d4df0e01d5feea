import { collect } from "@turnlog/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { APPEND_LIMIT_BYTES, expectLength, memoryStore, StoreError } from "../src/index.ts";
import { copyStore } from "../src/node/index.ts";
import { event } from "./events.ts";

const options = { startsCommit: ({ metadata }) => metadata.first === true, onProgress: () => undefined };
const storeAt = (location) => ({ ...memoryStore(), location });
const contentsOf = async (store) =>
  (await collect(store.readAll())).map(({ stream, revision, id }) => [stream, revision, id]);

async function commit(store, stream, sizes = [0]) {
  const events = sizes.map((size, index) => event({ text: "x".repeat(size) }, { first: index === 0 }));
  await store.append(stream, expectLength((await collect(store.read(stream))).length), events);
}

test("cut off after any append, a copy holds whole commits in order, and a second run finishes it", async () => {
  const sizes = fc.array(fc.constantFrom(0, 100_000, 200_000), { minLength: 1, maxLength: 4 });
  const commits = fc.array(fc.tuple(fc.constantFrom("a", "a", "a", "b"), sizes), {
    minLength: 6,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(commits, fc.nat(4), async (plan, appends) => {
      const [source, target] = [storeAt("source"), storeAt("target")];
      const boundaries = [0];
      for (const [stream, each] of plan) {
        await commit(source, stream, each);
        boundaries.push(boundaries.at(-1) + each.length);
      }
      let left = appends;
      async function append(stream, expected, events) {
        if (left-- === 0) throw new StoreError("Cut off.");
        expect(JSON.stringify(events).length).toBeLessThan(APPEND_LIMIT_BYTES);
        await target.append(stream, expected, events);
      }
      await copyStore(source, { ...target, append }, options).catch((error) =>
        expect(error.message).toBe("Cut off."),
      );

      const [all, begun] = [await contentsOf(source), await contentsOf(target)];
      expect(boundaries).toContain(begun.length);
      const result = await copyStore(source, target, options);
      expect(result).toEqual({ alreadyThere: begun.length, copied: all.length - begun.length });
      expect(await contentsOf(target)).toEqual(all);
    }),
    { numRuns: Number(process.env.TURNLOG_TEST_RUNS ?? 15) },
  );
});

test("it reports progress, and leaves what is played meanwhile for the next run", async () => {
  const [source, target] = [storeAt("source"), storeAt("target")];
  for (const stream of ["a", "b", "a"]) await commit(source, stream);
  const reports = [];
  async function append(...args) {
    await commit(source, "c");
    await target.append(...args);
  }
  await copyStore(
    source,
    { ...target, append },
    { ...options, onProgress: (...report) => reports.push(report) },
  );
  expect(reports).toEqual([[3], [1, 3], [2, 3], [3, 3]]);
  expect(await copyStore(source, target, options)).toEqual({ alreadyThere: 3, copied: 3 });
});

test("it stops when somebody else writes to the target", async () => {
  const [source, target] = [storeAt("source"), storeAt("target")];
  await commit(source, "a");
  async function append(...args) {
    await commit(target, "a");
    await target.append(...args);
  }
  await expect(copyStore(source, { ...target, append }, options)).rejects.toThrow(
    /wrote to target during the copy/,
  );
});
