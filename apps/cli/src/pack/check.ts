import { setTimeout as sleep } from "node:timers/promises";
import { printableJson, type Registry } from "@turnlog/core";
import type { PackReport } from "@turnlog/packs";
import { checkPacks, fingerprintOf } from "@turnlog/packs/node";
import type { Terminal } from "@turnlog/terminal";
import type { Cli } from "../context/cli.ts";
import { jsonOf, printReport } from "./report.ts";

export interface CheckOptions {
  readonly json?: true;
  readonly watch?: true;
}

const POLL_MILLISECONDS = 250;
const CLEAR_SCREEN = "\u001b[2J\u001b[H";

export async function check(paths: readonly string[], options: CheckOptions, cli: Cli): Promise<void> {
  const { terminal, games } = cli;
  if (options.watch) {
    for await (const report of reportsOn(paths, games)) showWatched(report, options, terminal);
  }
  const report = checkPacks(paths, games);
  if (options.json) terminal.json(jsonOf(report));
  else printReport(report, terminal);
  cli.exitCode = report.ok ? 0 : 1;
}

function showWatched(report: PackReport, { json }: CheckOptions, terminal: Terminal): void {
  if (json) {
    terminal.print([printableJson(jsonOf(report))]);
    return;
  }
  if (terminal.style.rich) terminal.streams.stdout.write(CLEAR_SCREEN);
  printReport(report, terminal);
  terminal.say("\nWatching for changes. Press Ctrl-C to stop.\n", "quiet");
}

/**
 * A report now, and another after every change. It polls: file events miss editors that save by renaming,
 * network drives, and files that do not exist yet.
 */
async function* reportsOn(paths: readonly string[], games: Registry): AsyncGenerator<PackReport> {
  // Only a check tells which files matter, and they must be fingerprinted before the one that is shown, or an
  // edit made while it runs would go unseen.
  let { sources } = checkPacks(paths, games);
  for (;;) {
    const seen = fingerprintOf(sources);
    const report = checkPacks(paths, games);
    const isSettled = String(report.sources) === String(sources);
    sources = report.sources;
    if (!isSettled) continue;
    yield report;
    while (fingerprintOf(sources) === seen) await sleep(POLL_MILLISECONDS);
    // An editor may empty a file before it writes it.
    await sleep(POLL_MILLISECONDS / 5);
  }
}
