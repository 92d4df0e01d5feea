/**
 * `npx tsx apps/web/bench/large-game.ts PBS_FOLDER`: what an imported game costs to store, export and publish, with a
 * made-up sprite for each of its species.
 */
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CHROMIUM } from "../browsers.ts";
import { hostFolder } from "../file-host.ts";
import { madeUpSprite } from "../made-up-sprite.ts";

const EXECUTABLE = fileURLToPath(new URL("../../cli/dist/turnlog.js", import.meta.url));
const TARGET_BYTES = 1_500_000;

const [, , source] = process.argv;
if (source === undefined) throw new Error("Give the PBS folder of a game of Essentials v19 or later.");

const folder = mkdtempSync(join(tmpdir(), "turnlog-"));
const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000).toLocaleString("en")} KB`;
const sizeOf = (path: string): number => statSync(join(folder, path)).size;

function turnlog(words: string): void {
  const env = { ...process.env, TURNLOG_STORE: "store.db" };
  execFileSync(process.execPath, [EXECUTABLE, ...words.split(" ")], { cwd: folder, env, stdio: "pipe" });
}

function importWithSprites(pbs: string): void {
  cpSync(pbs, join(folder, "game/PBS"), { recursive: true });
  const pictures = join(folder, "game/Graphics/Pokemon/Front");
  mkdirSync(pictures, { recursive: true });
  for (const [id] of readFileSync(join(pbs, "pokemon.txt"), "utf8").matchAll(/(?<=^\[)\w+(?=\])/gm))
    writeFileSync(join(pictures, `${id}.png`), madeUpSprite(id));
  turnlog("pack import game/PBS -o pack --game league");
  const sprites = readdirSync(join(folder, "pack/sprites"));
  const bytes = sprites.reduce((sum, name) => sum + sizeOf(`pack/sprites/${name}`), 0);
  console.log(`The pack has ${sprites.length} sprites, of ${kilobytes(bytes)} in all`);
}

function measureStore(): void {
  turnlog("play --pack pack --save first --seed bench --auto 10");
  const first = sizeOf("store.db");
  const manifest = join(folder, "pack/pack.yaml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("money: 3000", "money: 3001"));
  turnlog("play --pack pack --save second --seed bench --auto 1");
  console.log(`A store with one save: ${kilobytes(first)}`);
  console.log(`A save after a one-line edit adds: ${kilobytes(sizeOf("store.db") - first)}`);
  turnlog("replay export first -o first.jsonl");
  console.log(`A log of 10 answers: ${kilobytes(sizeOf("first.jsonl"))}`);
}

async function measureSite(): Promise<void> {
  turnlog("publish pack -o site");
  console.log(`The site has ${readdirSync(join(folder, "site"), { recursive: true }).length - 1} files`);
  const host = await hostFolder(join(folder, "site"));
  const browser = await CHROMIUM.launch();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(host.origin);
    await page.getByRole("button", { name: "New game" }).click();
    await page.waitForFunction(() => {
      if (document.querySelector("[aria-label='Your turn'][aria-busy=false]")) return true;
      for (const key of ["Shift", " "]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      return false;
    });
    await page.waitForSelector(".stage img.portrait");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const bytes = host.sent.reduce((sum, each) => sum + each.bytes, 0);
    const verdict = bytes < TARGET_BYTES ? "under" : "OVER";
    console.log(`Sent by its first question, and ready for offline: ${kilobytes(bytes)} (${verdict} 1.5 MB)`);
  } finally {
    await browser.close();
    host.close();
  }
}

try {
  importWithSprites(source);
  measureStore();
  await measureSite();
} finally {
  rmSync(folder, { recursive: true });
}
