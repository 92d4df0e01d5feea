/** However a command ends, short of `kill -9`, a SQLite store is one whole file again. */
import { readdirSync } from "node:fs";
import { User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { attacksIn, verifiedSave } from "./evidence.ts";

test.each(["SIGHUP", "SIGTERM"])("%s at a prompt closes the store, and ends the process", async (signal) => {
  const user = new User();
  const game = user.start("play --save a --seed 1");
  game.type("Ash", "Charmander", "");
  await game.sees(/Train.*\n> /s);
  game.child.kill(signal);
  expect([(await game.finished).stderr, game.child.signalCode]).toEqual(["", signal]);
  expect(readdirSync(user.folder)).toEqual(["store.db"]);
  expect((await verifiedSave(user.store, "a")).turns).toBe(3);
});

test.each([
  ["SIGTERM", (child) => child.kill("SIGTERM")],
  ["a reader that has gone", (child) => child.stdout.destroy()],
])("a bot that is ended by %s closes the store", async (_, end) => {
  const user = new User();
  const bot = user.start("play --save a --seed 1 --auto 1000000");
  await bot.sees(/Battle Ended/);
  end(bot.child);
  const shown = attacksIn((await bot.finished).stdout);
  expect(readdirSync(user.folder)).toEqual(["store.db"]);
  expect((await verifiedSave(user.store, "a")).attacks.slice(0, shown.length)).toEqual(shown);
});
