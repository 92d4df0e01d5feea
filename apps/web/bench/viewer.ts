/** Times the built viewer in Chromium on a long log of each game: `npx tsx apps/web/bench/viewer.ts [PACK]`. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { botCommandAt, type Plugin, promptAt, writeLog } from "@turnlog/core";
import { currentGames, games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { Saves } from "@turnlog/saves";
import { memoryStore } from "@turnlog/store";
import type { Page } from "playwright-core";
import { CHROMIUM } from "../browsers.ts";
import { readAsset } from "../src/assets.ts";
import { startWebServer } from "../src/server/index.ts";

/** With a pack it is the content that is large, and the log need not be. */
const PACKS = process.argv.slice(2, 3);
const EVENTS = PACKS.length > 0 ? 5000 : 100_000;
const SEEKS = 100;

/** Nothing if the game ends before its log is that long. */
async function longLogOf(game: Plugin): Promise<{ bytes: Buffer; last: number } | undefined> {
  const saves = new Saves(memoryStore(), games);
  const { pinned } = loadPacks({ references: PACKS, games, game });
  const { session } = await saves.start({ name: "long", game, pinned, seed: "bench" });
  while (session.head.revision < EVENTS) {
    if (promptAt(session.head).kind === "over") return undefined;
    await session.play(botCommandAt(session.head));
  }
  const pieces: Buffer[] = [];
  for await (const text of writeLog(await saves.log(session.save))) pieces.push(Buffer.from(text));
  return { bytes: Buffer.concat(pieces), last: session.head.revision };
}

/** Milliseconds from picking the file until its whole length is on the scrubber. */
async function timeOpening(page: Page, file: string, last: number): Promise<number> {
  await page.evaluate(() => addEventListener("change", () => performance.mark("picked"), { capture: true }));
  await page.locator("[type=file]").setInputFiles(file);
  const opened = await page.waitForFunction(
    (max) =>
      document.querySelector(`[type=range][max="${max}"]`) && performance.measure("", "picked").duration,
    last,
  );
  return Number(await opened.jsonValue());
}

/** Milliseconds from moving the scrubber until the page is laid out at that revision, least first. */
async function timeSeeks(page: Page, last: number): Promise<number[]> {
  const targets = Array.from({ length: SEEKS }, (_, index) => ((index + 1) * 61_803) % last);
  const times = await page.locator("[type=range]").evaluate(async (scrubber: HTMLInputElement, revisions) => {
    const taken: number[] = [];
    for (const revision of revisions) {
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      scrubber.valueAsNumber = revision;
      scrubber.dispatchEvent(new Event("input"));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      taken.push(performance.now() - started);
      if (!scrubber.ariaValueText?.startsWith(`Revision ${revision} `)) throw new Error("It did not seek.");
    }
    return taken;
  }, targets);
  return times.sort((a, b) => a - b);
}

/** Each call gives the page's CPU milliseconds since the last, which a busy machine does not inflate. */
async function cpuClockOf(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  let last = 0;
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const before = last;
    last = (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN) * 1000;
    return last - before;
  };
}

/** A served script, with all that it imports before it can run. */
async function partsOf(name: string): Promise<string[]> {
  const source = await readAsset(`served/${name}`);
  const imported = [...source.matchAll(/(?:from|import)"\.\/(?:viewer\/)?([\w-]+\.js)"/g)];
  return [name, ...(await Promise.all(imported.map(([, part]) => partsOf(`viewer/${part}`)))).flat()];
}

function sizeOf(scripts: readonly string[]): string {
  return `${Math.round(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000)} KB gzipped`;
}

async function servedSizeOf(...names: readonly string[]): Promise<string> {
  const parts = new Set((await Promise.all(names.map(partsOf))).flat());
  return sizeOf(await Promise.all([...parts].map((part) => readAsset(`served/${part}`))));
}

console.log(`The offline page's script: ${sizeOf([await readAsset("viewer.js")])}`);
console.log(`The served page's scripts: ${await servedSizeOf("viewer.js")}`);
for (const { id, title } of currentGames) {
  const part = new RegExp(`viewer/${id}-\\w+\\.js`).exec(await readAsset("served/viewer.js"))?.[0] ?? id;
  console.log(`  with ${title}: ${await servedSizeOf("viewer.js", part)}`);
}
const server = await startWebServer({ saves: new Saves(memoryStore(), games), port: 0, command: String });
const browser = await CHROMIUM.launch();
const folder = await mkdtemp(join(tmpdir(), "turnlog-"));
try {
  for (const game of PACKS.length > 0 ? [loadPacks({ references: PACKS, games }).game] : currentGames) {
    const log = await longLogOf(game);
    if (!log) {
      console.log(`${game.title}: skipped, because a game ends before ${EVENTS} events`);
      continue;
    }
    const file = join(folder, `${game.id}.jsonl`);
    await writeFile(file, log.bytes);
    const page = await browser.newPage();
    await page.goto(server.addressOf({ page: "home" }));
    await page
      .locator(".poster .stage")
      .nth(currentGames.length - 1)
      .waitFor();
    const lap = await cpuClockOf(page);
    await lap();
    const opening = await timeOpening(page, file, log.last);
    const openingCpu = await lap();
    const seeks = await timeSeeks(page, log.last);
    const [median, ninetyFifth, slowest] = [0.5, 0.95, 1].map((share) =>
      seeks[share * SEEKS - 1]?.toFixed(1),
    );
    console.log(
      `${game.title}: ${log.last + 1} events open in ${Math.round(opening)} ms (CPU ${Math.round(openingCpu)}); ` +
        `a seek takes ${median} ms (95th percentile ${ninetyFifth}, slowest ${slowest}, CPU ${((await lap()) / SEEKS).toFixed(1)})`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
  await rm(folder, { recursive: true });
}
