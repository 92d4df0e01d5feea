/** `npx tsx apps/web/bench/published.ts`: the size and speed of the published Lantern League in Chromium, on a phone's screen. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { CHROMIUM } from "../browsers.ts";
import { type FileHost, hostFolder } from "../file-host.ts";

const EXECUTABLE = fileURLToPath(new URL("../../cli/dist/turnlog.js", import.meta.url));
const PHONE = { viewport: { width: 375, height: 667 }, reducedMotion: "reduce" } as const;
const SLOWDOWN = 4;
const ROUNDS = 5;
const TURNS = 10;
const OPEN_QUESTION = "[aria-label='Your turn'][aria-busy=false]";

interface Visit {
  readonly bytes: number;
  readonly milliseconds: number;
  /** From the press of New game until its save was made. */
  readonly waitForWorker: number;
}

/** A first visit by a player who presses New game, and turns each page of the welcome, at once. */
async function firstVisit(browser: Browser, host: FileHost): Promise<Visit> {
  const page = await browser.newPage(PHONE);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // It names no function, since tsx would wrap that in a call of its own, which the page does not have.
  await page.addInitScript((question) => {
    addEventListener("hashchange", () => performance.mark("made"), { once: true });
    new MutationObserver((_, observer) => {
      const start = document.querySelector<HTMLElement>(".title-menu .primary[aria-disabled=false]");
      if (start && !performance.getEntriesByName("pressed")[0] && performance.mark("pressed")) start.click();
      if (document.querySelector(question)) {
        performance.mark("asked");
        observer.disconnect();
      } else for (const key of ["Shift", " "]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }, OPEN_QUESTION);
  const from = host.sent.length;
  await page.goto(host.origin);
  await page.waitForSelector(OPEN_QUESTION);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const times = await page.evaluate(() => ({
    milliseconds: performance.measure("", { end: "asked" }).duration,
    waitForWorker: performance.measure("", "pressed", "made").duration,
  }));
  await page.close();
  return { ...times, bytes: host.sent.slice(from).reduce((sum, { bytes }) => sum + bytes, 0) };
}

/** For each turn: how long the worker took to answer, and the longest that the page went without a frame meanwhile. */
async function turnsAgainstBot(page: Page): Promise<{ thinking: number; gap: number }[]> {
  await page.getByRole("button", { name: "Battle the bot" }).click();
  const turns = [];
  for (let left = TURNS; left > 0; left--) {
    while ((await page.locator(OPEN_QUESTION).count()) === 0)
      for (const key of ["Shift", " "]) await page.keyboard.press(key);
    await page.keyboard.press("Shift");
    const turn = await page.evaluate(async () => {
      const story = document.querySelector("[role=log]");
      const [before, began] = [story?.textContent, performance.now()];
      const choice = document.querySelector<HTMLElement>(".choice:not(.unavailable)");
      choice?.click();
      let [last, gap] = [began, 0];
      for (
        await new Promise(requestAnimationFrame);
        choice && story?.textContent === before;
        await new Promise(requestAnimationFrame)
      ) {
        [last, gap] = [performance.now(), Math.max(gap, performance.now() - last)];
      }
      return choice && { thinking: last - began, gap };
    });
    if (turn) turns.push(turn);
  }
  return turns;
}

function medianOf(values: readonly number[]): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN);
}

const folder = mkdtempSync(join(tmpdir(), "turnlog-"));
execFileSync(process.execPath, [EXECUTABLE, "publish", "lantern-league", "-o", folder]);
const host = await hostFolder(folder);
const browser = await CHROMIUM.launch();
try {
  const visits: Visit[] = [];
  for (let left = ROUNDS; left > 0; left--) visits.push(await firstVisit(browser, host));
  const kilobytes = Math.max(...visits.map(({ bytes }) => bytes)) / 1000;
  console.log(
    `Sent by the first question, and ready for offline: ${kilobytes.toFixed(1)} KB (target: under 400)`,
  );
  console.log(
    `The first question, with the page ${SLOWDOWN} times slower: ${medianOf(visits.map(({ milliseconds }) => milliseconds))} ms`,
  );
  // Chromium slows no worker, so the wait for it is counted as many times over.
  const whole = visits.map(
    ({ milliseconds, waitForWorker }) => milliseconds + (SLOWDOWN - 1) * waitForWorker,
  );
  console.log(`  and its worker too, at most: ${medianOf(whole)} ms (target: under 3,000)`);

  const page = await browser.newPage(PHONE);
  await page.goto(host.origin);
  const turns = await turnsAgainstBot(page);
  const gaps = turns.map(({ gap }) => gap);
  console.log(
    `${turns.length} turns against the bot take ${medianOf(turns.map(({ thinking }) => thinking))} ms each`,
  );
  console.log(
    `  the page's longest gap between frames: ${medianOf(gaps)} ms in a usual turn, and ${Math.round(Math.max(...gaps))} ms at worst`,
  );
} finally {
  await browser.close();
  host.close();
  rmSync(folder, { recursive: true });
}
