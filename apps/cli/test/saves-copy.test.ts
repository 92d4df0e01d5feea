import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { botSave, collect, letBotPlay, savesIn, User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { esdbServer } from "../../../packages/store/test/esdb-server.ts";
import { FaultyProxy } from "../../../packages/store/test/proxy.ts";
import { ESDB, opened, POSTGRES, SQLITE } from "../../../packages/store/test/stores.ts";

/** Two saves whose turns are interleaved. */
async function club() {
  const user = new User();
  const saves = savesIn(await opened(user.store));
  const ash = await botSave(saves, { name: "ash", prompts: 40 });
  const misty = await botSave(saves, { name: "misty", prompts: 40 });
  for (const session of [ash, misty, ash]) await letBotPlay(session, 10);
  return { user, ash };
}

async function eventsIn(address) {
  return (await collect((await opened(address)).readAll())).map((event) => ({
    ...event,
    position: undefined,
  }));
}

for (const kind of [SQLITE, POSTGRES, ESDB]) {
  describe.skipIf(kind.missing)(`a copy on ${kind.name}`, () => {
    test("has the same events and ladder, can be brought up to date and played on, and copies back", async () => {
      const { user, ash } = await club();
      const target = await kind.create();
      expect((await user.run(`saves copy --to ${target}`)).stdout).toMatch(
        /^Copied \d+ events to .* 2 saves and/,
      );
      await letBotPlay(ash, 5);
      expect((await user.run(`saves copy --to ${target}`)).stdout).toMatch(/^Copied \d\d? events/);
      expect(await eventsIn(target)).toEqual(await eventsIn(user.store));
      const [here, there] = await Promise.all([
        user.run("ladder --json"),
        user.run(`ladder --json --store ${target}`),
      ]);
      expect([there, here.stdout.includes("misty")]).toEqual([here, true]);

      expect((await user.run(`duel ash misty --auto --store ${target}`)).status).toBe(0);
      expect((await user.run(`saves copy --store ${target} --to ${user.store}`)).status).toBe(0);
      expect(await eventsIn(user.store)).toEqual(await eventsIn(target));
    });
  });
}

test("a copy that was killed is finished by the next run", async () => {
  const { user } = await club();
  const { address: target, log } = await esdbServer();
  const proxy = await FaultyProxy.before(target);
  const copying = user.start(`saves copy --to ${proxy.address}`);
  proxy.loseReplyTo('"name":"misty"');
  await expect.poll(() => log.streams.get("turnlog-catalogue"), { timeout: 60_000 }).toHaveLength(2);
  copying.child.kill("SIGKILL");
  expect((await copying.finished).status).toBeNull();
  expect((await user.run(`replay verify ash --store ${target}`)).status).toBe(0);

  expect((await user.run(`saves copy --to ${target}`)).stdout).toMatch(/^Copied/);
  expect(await eventsIn(target)).toEqual(await eventsIn(user.store));
  expect((await user.run(`saves copy --to ${target}`)).stdout).toMatch(/is already up to date/);
});

test("a target with other saves, or one that was played on, is refused untouched", async () => {
  const { user, ash } = await club();
  await user.run("play --save gary --auto 3 --store other.db");
  await user.run("saves copy --to copy.db");
  await user.run("play --save misty --auto 1 --store copy.db");
  await letBotPlay(ash, 5);
  for (const [file, reason] of [
    ["other.db", "already holds other saves"],
    ["copy.db", "has been played on since"],
  ]) {
    const before = readFileSync(join(user.folder, file));
    const { status, stderr } = await user.run(`saves copy --to ${file}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
    expect(readFileSync(join(user.folder, file)).equals(before)).toBe(true);
  }
});

test("the source itself is refused, under any name", async () => {
  const { user } = await club();
  symlinkSync(user.store, join(user.folder, "link.db"));
  for (const name of ["./store.db", "link.db"]) {
    const { status, stderr } = await user.run(`saves copy --to ${name}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining("is the store that is being copied")]);
  }
});

test("an empty store has nothing to copy, and --to is required", async () => {
  const user = new User();
  expect((await user.run("saves copy --to copy.db")).stdout).toMatch(/^There is nothing to copy/);
  expect(existsSync(join(user.folder, "copy.db"))).toBe(false);
  expect(await user.run("saves copy")).toMatchObject({ status: 2, stderr: expect.stringContaining("--to") });
});
