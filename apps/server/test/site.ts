import { readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@turnlog/games";
import { memoryStore } from "@turnlog/store";
import { openStore } from "@turnlog/store/node";
import { packsOf, REPOSITORY, scratchFolder } from "@turnlog/testing";
import { expect, onTestFinished, vi } from "vitest";
import { startServer } from "../src/index.ts";
import { PASSWORD, startMatch, Visitor } from "./visitor.ts";

/** A server that lasts as long as the test, which fails if the server reports a failure. */
export async function openSite({ store = memoryStore(), packs = packsOf("league"), ...options } = {}) {
  const failures = [];
  const { game, pinned } = packs;
  const server = await startServer({
    ...{ store, games, game, pinned, title: "Test", port: 0, rateLimits: false, passwordCost: 4 },
    stallMilliseconds: Number.POSITIVE_INFINITY,
    report: (error) => failures.push(error),
    ...options,
  });
  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= server.close();
    return closed;
  };
  onTestFinished(async () => {
    await close();
    expect(failures).toEqual([]);
  });
  const { url, lost } = server;
  return {
    url,
    lost,
    store,
    close,
    stranger: new Visitor(url),
    signUp: (name) => Visitor.signedUp(url, name),
  };
}

/** A site on a copy of a store under `test/fixtures`, with the clock at `now`. */
export async function reopenSite(fixture, now, options = {}) {
  vi.useFakeTimers({ toFake: ["Date"], now });
  onTestFinished(() => void vi.useRealTimers());
  const folder = scratchFolder({ "site.db": readFileSync(join(REPOSITORY, "test/fixtures", fixture)) });
  const store = await openStore(join(folder, "site.db"));
  onTestFinished(() => store.close());
  const site = await openSite({ ...options, store });
  const signIn = (name, password = PASSWORD) => site.stranger.post("/sessions", { name, password });
  return { ...site, signIn };
}

export async function siteWithPlayers(options) {
  const site = await openSite(options);
  return { ...site, ash: await site.signUp("Ash"), misty: await site.signUp("Misty") };
}

/** Moves the clock on, and leaves timers as they are. */
export function pass(seconds) {
  const later = Date.now() + 1000 * seconds;
  vi.useFakeTimers({ toFake: ["Date"], now: later });
  onTestFinished(() => void vi.useRealTimers());
}

export const refusal = (status, code) => ({ status, body: { code, error: expect.any(String) } });

const species = (id, speed) => `
  ${id}:
    types: [normal]
    base_exp: 100
    growth_rate: medium-fast
    base_stats: { hp: 100, attack: 80, defense: 80, special_attack: 80, special_defense: 80, speed: ${speed} }
    abilities: [thick-fat, levitate, shadow-tag]
    learnset: { 1: [seismic-toss, leer, ember, rest, super-fang], 60: [hyper-beam] }`;

const CUP = "formats: {Cup: {actives: 2, picks: 2, level: 50, team_size: 2-6, clauses: [item]}}";

let small: ReturnType<typeof packsOf> | undefined;

/** Species whose every fact the tests know. */
export function smallPack() {
  const all = Object.entries({ Hare: 120, Tortoise: 20, Newt: 60, Wombat: 61 }).map(([id, speed]) =>
    species(id, speed),
  );
  const sprite =
    "    sprite: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  small ??= packsOf("league", `game: league\nspecies:${all.join("")}\n${sprite}\n${CUP}`);
  return small;
}

export const creature = (heading, moves = ["Seismic Toss"], ...lines) =>
  [heading, "Level: 50", ...lines, ...moves.map((move) => `- ${move}`), "", ""].join("\n");

export const TOSS = "move seismic-toss";
export const TEAMS = [
  creature("Hare", ["Seismic Toss", "Leer"]),
  creature("Tortoise", ["Seismic Toss", "Leer"]),
];

/** Ash and Misty in a match. `start` starts another. */
export async function smallMatch(options) {
  const site = await siteWithPlayers({ packs: smallPack(), ...options });
  const start = () => startMatch(site.ash, site.misty, TEAMS);
  return { ...site, start, id: await start() };
}
