import { availableParallelism } from "node:os";
import { onThreads } from "@turnlog/arena/node";
import { TurnlogError } from "@turnlog/core";
import { loadPacks } from "@turnlog/packs/node";
import { writeAtomically } from "@turnlog/replay";
import { teamGame } from "../battle/team-game.ts";
import type { Cli } from "../context/cli.ts";
import { printWarnings } from "../pack/report.ts";
import { campaign } from "./campaign.ts";
import { headToHead } from "./head-to-head.ts";
import type { ArenaOptions, Mode } from "./mode.ts";
import { assertWritable } from "./page-file.ts";
import { printReport } from "./print-report.ts";
import { roundRobin } from "./round-robin.ts";
import { survey } from "./survey.ts";

// Every piece of the bundle lies in one folder.
const WORKER = new URL("arena-worker.js", import.meta.url);

export async function arena(options: ArenaOptions, cli: Cli): Promise<void> {
  const { terminal } = cli;
  const { game, content, play } = await modeFor(options, cli);
  if (options.html !== undefined) assertWritable(options.html);

  const progress = terminal.progress("Battling");
  const report = await play({
    game,
    content,
    runner: onThreads(options.threads ?? availableParallelism(), WORKER),
    onProgress: (played, battles) => progress.update(played, battles),
  }).finally(() => progress.clear());

  if (options.json) terminal.json(report.json());
  else printReport(report, terminal);
  if (options.html === undefined) return;
  await writeAtomically(options.html, [report.html()]);
  terminal.warn(`Wrote the report to ${options.html}.`);
}

async function modeFor(options: ArenaOptions, cli: Cli): Promise<Mode> {
  if (options.campaign) return campaign(options, cli);
  if (options.bots) return (await import("./contest.ts")).contest(options.bots, options, cli);
  const [first, second] = options.team ?? [];
  if (first !== undefined && second !== undefined) return headToHead(first, second, options, cli);
  const { pack: references = [], format } = options;
  const usual = format !== undefined && references.length === 0 ? teamGame(cli.games).game : undefined;
  const packs = loadPacks({ references, games: cli.games, game: usual });
  printWarnings(packs, cli.terminal);
  const { game, pinned } = packs;
  if (game.arena?.kind === "teams") return survey(game, pinned.content, options, cli.games);
  if (options.format === undefined) return roundRobin(game, pinned.content, options);
  const { title, classicPack } = teamGame(cli.games).game;
  throw new TurnlogError(`${game.title} has no formats.`, {
    nextStep: `Leave out --format, or name a ${title} pack, as in --pack ${classicPack}.`,
  });
}
