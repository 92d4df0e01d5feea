/** `npx tsx apps/web/bench/dex.ts PACK`: how soon a pack's dex answers in Chromium. It edits only a copy of the folder. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { games } from "@turnlog/games";
import { Saves } from "@turnlog/saves";
import { memoryStore } from "@turnlog/store";
import { CHROMIUM } from "../browsers.ts";
import { startWebServer } from "../src/server/index.ts";

const [, , pack] = process.argv;
if (pack === undefined) throw new Error("Give the folder of a pack.");

async function timed(what: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`${what}: ${Math.round(performance.now() - start)} ms`);
}

const folder = mkdtempSync(join(tmpdir(), "turnlog-"));
cpSync(pack, folder, { recursive: true });
const saves = new Saves(memoryStore(), games);
const server = await startWebServer({ saves, packs: [folder], port: 0, command: String });
const browser = await CHROMIUM.launch();
try {
  const page = await browser.newPage();
  const rows = page.locator(".dex-finder .dex-row b");
  const headed = (name: string): Promise<unknown> =>
    page.waitForFunction((wanted) => document.querySelector("h2 bdi")?.textContent === wanted, name);
  await timed("Opening the dex", async () => {
    await page.goto(server.addressOf({ page: "dex", pack: server.dexPack ?? "" }));
    await page.waitForFunction(() => document.querySelector("h2"));
  });
  console.log(`It holds ${(await page.locator("nav a").allTextContents()).join(", ")}`);
  for (const name of (await rows.allTextContents()).slice(-3)) {
    await timed(`From a search for ${name} to its entry`, async () => {
      await page.getByRole("searchbox").fill(name);
      await headed(name);
    });
  }
  await timed("From saving a slip to seeing its error", async () => {
    writeFileSync(join(folder, "slip.yaml"), "slip: true");
    await page.waitForFunction(() => document.querySelector("[role=alert]"));
  });
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
