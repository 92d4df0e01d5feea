import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import type { StudioOptions } from "../studio/studio.ts";
import { parseGame } from "./pack.ts";
import { examples, filePath, gameIdsOf, wholeNumber } from "./usage.ts";

export function addStudioCommand(program: Command, cli: Cli): void {
  program
    .command("studio")
    .description("edit a pack in the browser, try it, and publish it")
    .argument(
      "[pack]",
      "a folder or a YAML file, made if need be (default: this folder's pack, or my-pack)",
      filePath,
    )
    .option(
      "--game <game>",
      `for a new pack: ${gameIdsOf(cli.games)} (default: ${cli.games[0]?.id})`,
      (name) => parseGame(name, cli.games),
    )
    .option("--port <port>", "the port to listen on (default: 8878, or a free one)", wholeNumber(0, 65535))
    .option("--no-open", "print the address without opening a browser")
    .addHelpText(
      "after",
      examples(
        cli,
        ["studio my-pack", "Edit the folder my-pack, beside any other editor"],
        ["studio my-league --game league", "Start a pack for the full game"],
      ),
    )
    .action(async (pack: string | undefined, options: StudioOptions) => {
      const { studio } = await import("../studio/studio.ts");
      await studio(pack, options, cli);
    });
}
