/**
 * `npx tsx apps/studio/bench/key-press.ts PBS_FOLDER`: how long after a key press `turnlog studio` shows its effect, in
 * League's template, in that game imported with a sprite for each species, and in the template over the National Dex.
 */
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { CHROMIUM } from "../../web/browsers.ts";
import { madeUpSprite } from "../../web/made-up-sprite.ts";

const EXECUTABLE = fileURLToPath(new URL("../../cli/dist/turnlog.js", import.meta.url));
const ROUNDS = 5;
/** Each key is typed at the end of the species' speed, and is then deleted. */
const EDITS = [
  { name: "a new number", key: "1", pane: "Preview" },
  { name: "a wrong value", key: "x", pane: "Problems" },
  { name: "broken YAML", key: "]", pane: "Problems" },
] as const;

const [, , source] = process.argv;
if (source === undefined) throw new Error("Give the PBS folder of a game of Essentials v19 or later.");
const folder = mkdtempSync(join(tmpdir(), "turnlog-"));
const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };

function turnlog(words: string): void {
  execFileSync(process.execPath, [EXECUTABLE, ...words.split(" ")], options);
}

/** Returns the id of the species in the middle of the game's largest file. */
function makePacks(pbs: string): string {
  cpSync(pbs, join(folder, "game/PBS"), { recursive: true });
  const pictures = join(folder, "game/Graphics/Pokemon/Front");
  mkdirSync(pictures, { recursive: true });
  const ids = readFileSync(join(pbs, "pokemon.txt"), "utf8").match(/(?<=^\[)\w+(?=\])/gm) ?? [];
  for (const id of ids) writeFileSync(join(pictures, `${id}.png`), madeUpSprite(id));
  turnlog("pack import game -o imported --game league");
  turnlog("pack new template --game league");
  const template = readFileSync(join(folder, "template/pack.yaml"), "utf8");
  mkdirSync(join(folder, "national"));
  // The National Dex has no place for the template's person to stand in.
  const national = template.replace("[lantern-league]", "[national-dex]").replace(/^people:.*?(?=^\w)/ms, "");
  writeFileSync(join(folder, "national/pack.yaml"), national);
  // A pack with an error has no dex page to wait for.
  turnlog("pack check national");
  return ids[ids.length >> 1]?.toLowerCase() ?? "";
}

/** From the key's own time stamp to the frame after the one in which that pane changes. */
async function millisecondsOf(page: Page, key: string, pane: string): Promise<number> {
  const timer = await page
    .getByLabel(pane, { exact: true })
    .and(page.locator("aside, section"))
    .evaluateHandle((shown) => {
      const before = shown.textContent;
      let pressed = 0;
      addEventListener(
        "keydown",
        (event) => {
          pressed = event.timeStamp;
        },
        { capture: true, once: true },
      );
      const elapsed = new Promise<number>((resolve) => {
        new MutationObserver((_, observer) => {
          if (shown.textContent === before) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
        }).observe(shown, { subtree: true, childList: true, characterData: true });
      });
      return { elapsed };
    });
  await page.keyboard.press(key);
  const elapsed = await timer.evaluate((each) => each.elapsed);
  // For what else follows from the key, such as saving.
  await page.waitForTimeout(Math.max(200, elapsed / 2));
  return elapsed;
}

async function measure(browser: Browser, pack: string, species: string): Promise<void> {
  const server = spawn(process.execPath, [EXECUTABLE, "studio", pack, "--no-open", "--port", "0"], options);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    let address: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      address = /http:\/\/\S+/.exec(line)?.[0];
      if (address) break;
    }
    const started = performance.now();
    await page.goto(address ?? "");
    await page.getByRole("article").waitFor({ timeout: 120_000 });
    console.log(`${pack}: open after ${Math.round(performance.now() - started)} ms`);
    await page.getByRole("button", { name: "Settings", exact: true }).click();
    await page.getByRole("button", { name: "YAML", exact: true }).click();
    await page.evaluate((hash) => location.assign(hash), `#/studio/${pack}?table=species&id=${species}`);
    await placeCursor(page, species);
    for (const { name, key, pane } of EDITS) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++)
        times.push(await millisecondsOf(page, key, pane), await millisecondsOf(page, "Backspace", pane));
      // The deletions make the pack sound again, so they count only beside the number.
      const counted = times.filter((_, index) => pane === "Preview" || index % 2 === 0).sort((a, b) => a - b);
      const [median = 0, slowest = 0] = [counted[counted.length >> 1], counted.at(-1)];
      console.log(`  ${name}: median ${Math.round(median)} ms, slowest ${Math.round(slowest)} ms`);
    }
  } finally {
    await page.close();
    server.kill();
  }
}

/** It leaves a speed of one digit, with the cursor behind it. */
async function placeCursor(page: Page, species: string): Promise<void> {
  const heading = page.locator(".cm-line").filter({ hasText: new RegExp(`^\\s*${species}:`, "i") });
  const stats = heading.locator("xpath=following-sibling::*[contains(., 'base_stats')][1]");
  await stats.click();
  await stats.evaluate((line) => getSelection()?.collapse(line, line.childNodes.length));
  const [, digits = "", after = ""] = /speed: (\d+)(.*)$/.exec((await stats.textContent()) ?? "") ?? [];
  for (const _ of after) await page.keyboard.press("ArrowLeft");
  for (const _ of digits.slice(1)) await millisecondsOf(page, "Backspace", "Preview");
}

const browser = await CHROMIUM.launch();
try {
  const species = makePacks(source);
  await measure(browser, "template", "rimekit");
  await measure(browser, "imported", species);
  await measure(browser, "national", "rimekit");
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
