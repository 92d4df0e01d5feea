/** What the fault tests share: their size, their dice, and reading a save back to hold it against the screen. */
import { Playthrough, packsOf, savesIn, User } from "@turnlog/testing";
import fc from "fast-check";
import { expect } from "vitest";
import { advance, narrateAt, startsCommit, verifyLog } from "../../packages/core/src/index.ts";
import { openStore } from "../../packages/store/src/node/index.ts";

/** A count that a variable can turn up. */
export function sized(variable, usual) {
  return Number(process.env[variable] ?? usual);
}

/** Evenly spread from 0 to 1, and the same on every run with one TURNLOG_TEST_SEED. */
export function fractions(count) {
  return fc.sample(fc.noBias(fc.nat(9999)), count).map((number) => number / 10_000);
}

export function userOf(address) {
  const user = new User();
  user.env.TURNLOG_STORE = address;
  return user;
}

/** The results that a screen shows: every attack, in order. */
export function attacksIn(text) {
  return text.match(/^\S+ used .+!$/gm) ?? [];
}

export async function withSaves(address, work) {
  const store = await openStore(address);
  try {
    return await work(savesIn(store));
  } finally {
    await store.close();
  }
}

/** A save's events and story, once it has verified. Nothing if there is no such save. */
export function verifiedSave(address, name) {
  return withSaves(address, (saves) => verifiedIn(saves, name));
}

export async function verifiedIn(saves, name) {
  const save = await saves.catalogue.find(name);
  if (!save) return undefined;
  expect(await verifyLog(await saves.log(save))).toMatchObject({ ok: true });
  const log = await saves.log(save);
  const events = [];
  const lines = [];
  let head = log.start;
  for await (const page of log.pages) {
    for (const event of page.filter(({ revision }) => revision > 0)) {
      lines.push(...narrateAt(head, event));
      head = advance(head, event, log.contentOf);
      events.push(event);
    }
  }
  const turns = events.filter(startsCommit).length;
  return {
    events,
    turns,
    seed: head.seed,
    lines,
    attacks: attacksIn(lines.map(({ text }) => text).join("\n")),
  };
}

/** The bot's answers depend on the seed alone, so a turn that was lost, doubled or halved would show. */
export function expectUnbrokenRun({ events, turns, seed }) {
  const textOf = (list) => list.map(({ type, data }) => JSON.stringify([type, data])).join("\n");
  expect(textOf(events)).toBe(textOf(new Playthrough(packsOf("pokemon"), seed).auto(turns).events));
}
