import { join } from "node:path";
import { countOf, type Plugin } from "@turnlog/core";
import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import { parseGame } from "./pack.ts";
import { examples, filePath } from "./usage.ts";

/** The report in the pack's folder has them all. */
const PROBLEMS_SHOWN = 100;

interface Options {
  readonly output: string;
  readonly game?: Plugin;
  readonly json?: true;
}

export function addPackImportCommand(parent: Command, cli: Cli): void {
  parent
    .command("import")
    .description("turn a Pokémon Essentials game (v16 to v21) into a pack")
    .argument(
      "<pbs-dir>",
      "the game's folder, or the one with pokemon.txt, moves.txt and types.txt",
      filePath,
    )
    .requiredOption("-o, --output <dir>", "the new pack's folder; nothing is ever overwritten", filePath)
    .option(
      "--game <game>",
      "league for the whole game, or pokemon for species and plain attacks (default: pokemon)",
      (name) => parseGame(name, cli.games),
    )
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        cli,
        ["pack import MyGame -o my-game --game league", "Import a fan game"],
        ["play --pack my-game", "Then play it"],
      ),
    )
    .action((source: string, options: Options) => importPack(source, options, cli));
}

async function importPack(
  source: string,
  { output: folder, game, json }: Options,
  { terminal, games }: Cli,
): Promise<void> {
  const pbs = await import("@turnlog/pbs");
  const { importGame } = await import("@turnlog/pbs/node");
  const progress = terminal.progress("Importing");
  let conversion: ReturnType<typeof importGame>;
  try {
    progress.update(1, 2);
    conversion = importGame({ source, target: folder, game, games });
  } finally {
    progress.clear();
  }
  if (json) return terminal.json(pbs.importAsJson(conversion));

  const problems = pbs.problemLines(conversion);
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) terminal.say(problem, "warning");
  if (problems.length > PROBLEMS_SHOWN) {
    terminal.say(`... and ${countOf(problems.length - PROBLEMS_SHOWN, "more problem")} in the report.`);
  }
  if (problems.length > 0) terminal.say();
  terminal.say(conversion.summary.join("\n"));
  terminal.say(`\nEvery item above is listed in ${join(folder, pbs.REPORT_FILE)}`);
  terminal.say(`Play it with: ${terminal.command("play", "--pack", folder)}`, "good");
}
