import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { botSave, collect, logText, savesIn, User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { APPEND_LIMIT_BYTES } from "../../packages/store/src/index.ts";
import { attacksIn, expectUnbrokenRun, fractions, sized, verifiedSave, withSaves } from "./evidence.ts";

const KILLS = sized("TURNLOG_TEST_KILLS", 15);
const IMPORT_KILLS = Math.ceil(KILLS / 5);
const KILLS_PER_STORE = 4;
const timeout = 120_000 + KILLS * 20_000;

async function until(condition, running) {
  while (!condition() && running.child.exitCode === null) await sleep(1);
}

/** False if it had already ended by itself. */
async function kill(running) {
  running.child.kill("SIGKILL");
  const { status, stderr } = await running.finished;
  expect(stderr).toBe("");
  return status === null;
}

function removeStore({ store }) {
  for (const suffix of ["", "-journal"]) rmSync(store + suffix, { force: true });
}

test("kill -9 during play loses nothing that was shown, and leaves no half commit", { timeout }, async () => {
  const user = new User();
  const tally = { kills: 0, beforeTheSaveWasNamed: 0, attacksShown: 0 };
  let saved = [];
  for (const [index, moment] of fractions(KILLS - IMPORT_KILLS).entries()) {
    const isNew = index % KILLS_PER_STORE === 0;
    if (isNew) {
      removeStore(user);
      saved = [];
    }
    const running = user.start(`play --save a --seed ${Math.floor(index / KILLS_PER_STORE)} --auto 1000000`);
    // A new store is hit while it is being made, and an old one in mid-play.
    await until(() => (isNew ? existsSync(user.store) : attacksIn(running.stdout).length > 0), running);
    await sleep(moment * (isNew ? 30 : 150));
    expect(await kill(running)).toBe(true);

    const shown = [...saved, ...attacksIn(running.stdout)];
    const save = await verifiedSave(user.store, "a");
    if (save) expectUnbrokenRun(save);
    else expect([saved, running.stdout]).toEqual([[], ""]);
    tally.kills++;
    tally.beforeTheSaveWasNamed += save ? 0 : 1;
    tally.attacksShown += shown.length - saved.length;
    saved = save?.attacks ?? [];
    expect(saved.slice(0, shown.length)).toEqual(shown);
  }
  expect(tally.attacksShown).toBeGreaterThan(0);
  console.info("Kills during play:", tally);
});

test("kill -9 during an import leaves the whole save or none", { timeout }, async () => {
  const user = new User();
  const saves = savesIn();
  const { save, head } = await botSave(saves, { name: "long", prompts: 2500 });
  const log = await logText(await saves.log(save));
  expect(log.length).toBeGreaterThan(APPEND_LIMIT_BYTES);
  writeFileSync(join(user.folder, "long.jsonl"), log);

  async function startWriting() {
    removeStore(user);
    const running = user.start("replay import long.jsonl");
    await until(() => existsSync(user.store), running);
    return running;
  }
  const timed = await startWriting();
  const began = performance.now();
  expect((await timed.finished).status).toBe(0);
  let writingTime = performance.now() - began;

  const tally = { kills: 0, whole: 0, unnamedPieces: 0, nothing: 0 };
  for (const moment of fractions(IMPORT_KILLS)) {
    // An import that ends before the kill does not count, and the next kill comes sooner.
    let running = await startWriting();
    for (await sleep(moment * writingTime); !(await kill(running)); await sleep(moment * writingTime)) {
      writingTime *= 0.9;
      running = await startWriting();
    }
    const imported = await verifiedSave(user.store, "long");
    if (imported) expect(imported.events).toHaveLength(head.revision);
    else expect(running.stdout).toBe("");
    const written = await withSaves(user.store, ({ store }) => collect(store.readAll()));
    tally.kills++;
    tally[imported ? "whole" : written.length > 0 ? "unnamedPieces" : "nothing"]++;
  }
  expect((await user.run("replay import long.jsonl --save again")).status).toBe(0);
  expect((await verifiedSave(user.store, "again")).events).toHaveLength(head.revision);
  console.info("Kills during import:", tally);
});
