import { join } from "node:path";
import { countOf } from "@turnlog/core";
import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import { examples, filePath } from "../usage.ts";

/** The report in the pack's folder has them all. */
const PROBLEMS_SHOWN = 100;

export function addPackImportCommand(parent: Command, cli: Cli): void {
  parent
    .command("import")
    .description("turn a Pokémon Essentials game (v16 to v21) into a pack")
    .argument("<pbs-dir>", "the folder with pokemon.txt, moves.txt and types.txt", filePath)
    .requiredOption("-o, --output <dir>", "the new pack's folder; nothing is ever overwritten", filePath)
    .addHelpText(
      "after",
      examples(
        cli,
        ["pack import MyGame/PBS -o my-game", "Import a fan game"],
        ["play --pack my-game", "Then play it"],
      ),
    )
    .action((source: string, options: { output: string }) => importPack(source, options.output, cli));
}

async function importPack(source: string, folder: string, { terminal, games }: Cli): Promise<void> {
  const [pbs, { loadPacks }] = await Promise.all([import("@turnlog/pbs"), import("@turnlog/packs")]);
  pbs.checkVacant(folder);
  const conversion = pbs.convert(pbs.readPbsFolder(source));
  const progress = terminal.progress("Importing");
  try {
    progress.update(1, 2);
    pbs.writeFolder(folder, conversion.files, (draft) => loadPacks({ references: [draft], games }));
  } finally {
    progress.clear();
  }

  const problems = pbs.problemLines(conversion);
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) terminal.say(problem, "warning");
  if (problems.length > PROBLEMS_SHOWN) {
    terminal.say(`... and ${countOf(problems.length - PROBLEMS_SHOWN, "more problem")} in the report.`);
  }
  if (problems.length > 0) terminal.say();
  terminal.say(pbs.summaryLines(conversion).join("\n"));
  terminal.say(`\nEvery item above is listed in ${join(folder, pbs.REPORT_FILE)}`);
  terminal.say(`Play it with: ${terminal.command("play", "--pack", folder)}`, "good");
}
