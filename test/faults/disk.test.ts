import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { EXECUTABLE, Running, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { attacksIn, expectUnbrokenRun, fractions, sized, verifiedSave, withSaves } from "./evidence.ts";

const PAGE_BYTES = 4096;

async function played(turns) {
  const user = new User();
  expect((await user.run(`play --save a --seed 1 --auto ${turns}`)).status).toBe(0);
  return user;
}

test("a store at rest is one file, which can be copied as it is", async () => {
  expect(readdirSync((await played(5)).folder)).toEqual(["store.db"]);
});

test.each([8, 100, 1000])(
  "a file-size limit of %i blocks stops play clearly, and play can go on",
  async (blocks) => {
    const user = new User();
    const limited = ["-c", `ulimit -f ${blocks} && exec "$@"`, "sh", process.execPath, EXECUTABLE];
    const play = spawn("sh", [...limited, ..."play --save a --seed 1 --auto 100000".split(" ")], {
      env: user.env,
    });
    const { status, stdout, stderr } = await new Running(play).finished;
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("the disk may be full, or the file at its size limit"),
    ]);
    expect((await verifiedSave(user.store, "a"))?.attacks ?? []).toEqual(attacksIn(stdout));

    expect((await user.run("play --save a --seed 1 --auto 20")).status).toBe(0);
    expectUnbrokenRun(await verifiedSave(user.store, "a"));
  },
);

test("a damaged snapshot is rebuilt", async () => {
  const user = await played(300);
  const onSnapshot = (work) =>
    withSaves(user.store, async ({ store, catalogue }) =>
      work(store, `snapshot-${(await catalogue.get("a")).id}`),
    );
  const state = await user.run("play --save a");
  const snapshot = await onSnapshot((store, key) => store.readCache(key));
  for (const damaged of [snapshot.slice(0, -20), snapshot.replace(/"level":\d+/, '"level":99'), ""]) {
    expect(damaged).not.toBe(snapshot);
    await onSnapshot((store, key) => store.writeCache(key, damaged));
    expect(await user.run("play --save a")).toEqual(state);
    expect(await onSnapshot((store, key) => store.readCache(key))).not.toBe(damaged);
  }
});

test("a newer schema is refused, and the file is left as it was", async () => {
  const user = await played(5);
  const newer = readFileSync(user.store);
  newer.writeUInt32BE(2, 60);
  writeFileSync(user.store, newer);
  const { status, stderr } = await user.run("play --save b --auto 5");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Update Turnlog")]);
  expect(readFileSync(user.store).equals(newer)).toBe(true);
});

test("a ruined page is a clear error or does no harm, and the file is left as it was", async () => {
  const user = await played(100);
  const whole = readFileSync(user.store);
  const verdict = await user.run("replay verify a");
  const pages = fractions(sized("TURNLOG_TEST_RUNS", 5)).map((at) =>
    Math.floor((at * whole.length) / PAGE_BYTES),
  );
  // The first three hold the schema, the root of the events and the root of their index.
  for (const page of new Set([0, 1, 2, ...pages])) {
    const ruined = Buffer.from(whole).fill(0xa5, page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
    writeFileSync(user.store, ruined);
    const result = await user.run("replay verify a");
    if (result.status === 0 && page > 2) expect(result).toEqual(verdict);
    else
      expect([result.status, result.stderr]).toEqual([
        1,
        expect.stringMatching(/damaged|not a Turnlog store/),
      ]);
    if (page <= 2) expect((await user.run("play --save b --auto 5")).status).toBe(1);
    expect(readFileSync(user.store).equals(ruined)).toBe(true);
  }
});
