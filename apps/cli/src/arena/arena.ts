import { availableParallelism } from "node:os";
import { arenaOf, reportAsHtml, reportAsJson, runArena } from "@turnlog/arena";
import { type ArenaPolicy, type Entrant, findEntry, listWords, TurnlogError, toId } from "@turnlog/core";
import { games } from "@turnlog/games";
import { didYouMean, loadPacks } from "@turnlog/packs";
import { writeAtomically } from "@turnlog/replay";
import type { Terminal } from "@turnlog/terminal";
import { printWarnings } from "../pack/report.ts";
import { assertWritable } from "./page-file.ts";
import { printReport } from "./print-report.ts";

// Every piece of the bundle lies in one folder.
const WORKER = new URL("arena-worker.js", import.meta.url);
const MOST_CHOICES = 40;

export interface ArenaOptions {
  readonly pack?: readonly string[];
  readonly level: number;
  readonly battles: number;
  readonly policy: ArenaPolicy;
  readonly focus?: string;
  readonly seed: string;
  readonly threads?: number;
  readonly json?: true;
  readonly html?: string;
}

export async function arena(options: ArenaOptions, terminal: Terminal): Promise<void> {
  const { level, battles, policy, seed } = options;
  const packs = loadPacks({ references: options.pack ?? [], games });
  printWarnings(packs, terminal);
  const { game, pinned } = packs;
  const focus = options.focus && entrantCalled(options.focus, arenaOf(game).entrants(pinned.content)).id;
  if (options.html !== undefined) assertWritable(options.html);

  const progress = terminal.progress("Battling");
  const report = await runArena({
    game,
    content: pinned.content,
    settings: { level, battles, policy, seed, focus },
    threads: { count: options.threads ?? availableParallelism(), script: WORKER },
    onProgress: (played) => progress.update(played, battles),
  }).finally(() => progress.clear());

  if (options.json) terminal.json(reportAsJson(report));
  else printReport(report, terminal);
  if (options.html === undefined) return;
  await writeAtomically(options.html, [reportAsHtml(report)]);
  terminal.warn(`Wrote the report to ${options.html}.`);
}

function entrantCalled(given: string, entrants: readonly Entrant[]): Entrant {
  const wanted = toId(given);
  const found = findEntry(entrants, wanted) ?? entrants.find(({ name }) => toId(name) === wanted);
  if (found) return found;
  const ids = entrants.map(({ id }) => id);
  throw new TurnlogError(`These packs have no species "${given}".${didYouMean(wanted, ids)}`, {
    nextStep:
      ids.length <= MOST_CHOICES
        ? `Give --focus ${listWords(ids, "or")}.`
        : "Without --focus, --json lists every species.",
  });
}
