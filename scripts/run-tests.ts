/**
 * Runs the test files whose inputs have changed since they last passed. Turbo hashes the inputs package by package,
 * but one vitest runs them all: one for each package would spend several seconds on loading the same code again.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { parseArgs } from "node:util";
import { createVitest } from "vitest/node";
import { type Count, closingLine, countIn, totalOf } from "./test-count.ts";
import { hashesOf } from "./test-hashes.ts";

const PASSES_FILE = ".turbo/test-passes.json";

/** What only `--all` runs: whatever drives a browser or stages a fault, and the files that take longest. */
const SLOW = [
  /\.browser\.test\.ts$/,
  /^test\/faults\//,
  /^packages\/showdown\/\w+\/(entries|planted-faults|imported|check)\.test/,
  /^packages\/protocol\/test\/client\./,
  /^packages\/game-league\/test\/(never-stuck|random-packs|story-checks)\./,
  /^apps\/cli\/test\/(arena-campaign|arena-league|expansion|own-bots|pack-import|shared-stores|tutorials)\./,
  /^apps\/replay\/test\/(fuzz|nonsense)\./,
  /^apps\/studio\/test\/(edited-packs|forms)\./,
];

type Passes = Record<string, Count & { readonly hash: string | undefined }>;

function pathOf({ moduleId }: { readonly moduleId: string }): string {
  return relative(".", moduleId).replaceAll("\\", "/");
}

function readPasses(): Passes {
  try {
    return JSON.parse(readFileSync(PASSES_FILE, "utf8"));
  } catch {
    return {};
  }
}

const { all, force } = parseArgs({
  options: { all: { type: "boolean" }, force: { type: "boolean" } },
}).values;
const vitest = await createVitest("test", { watch: false, reporters: ["default"] });
const found = await vitest.globTestSpecifications();
const wanted = found.filter((file) => all || !SLOW.some((pattern) => pattern.test(pathOf(file))));
const hashes = hashesOf(wanted.map(pathOf));
const passes = readPasses();
const stale = wanted.filter((file) => force || passes[pathOf(file)]?.hash !== hashes.get(pathOf(file)));
const kept = wanted.filter((file) => !stale.includes(file)).flatMap((file) => passes[pathOf(file)] ?? []);

await vitest.standalone();
const { testModules: ran, unhandledErrors } =
  stale.length > 0 ? await vitest.runTestSpecifications(stale) : { testModules: [], unhandledErrors: [] };
await vitest.close();

// An error outside any test could have come from any file, and an edit during the run from either side of it.
const hashesAfter = hashesOf(ran.map(pathOf));
for (const file of stale) delete passes[pathOf(file)];
for (const file of unhandledErrors.length === 0 ? ran : []) {
  const [path, count] = [pathOf(file), countIn(file)];
  const hash = hashes.get(path);
  if (file.ok() && count.failed === 0 && hash === hashesAfter.get(path)) passes[path] = { ...count, hash };
}
mkdirSync(dirname(PASSES_FILE), { recursive: true });
writeFileSync(PASSES_FILE, JSON.stringify(passes));

const lost = stale.filter((file) => !ran.some(({ moduleId }) => moduleId === file.moduleId));
const total = totalOf([...kept, ...ran.map(countIn)], [...unhandledErrors, ...lost]);
if (kept.length > 0)
  console.log(
    `Files unchanged since they passed, and counted below: ${kept.length}. Add --force to run them.`,
  );
if (!all) console.log(`Slow files left out: ${found.length - wanted.length}. Add --all to run them.`);
console.log(closingLine(total));
if (total.failed > 0) process.exitCode = 1;
