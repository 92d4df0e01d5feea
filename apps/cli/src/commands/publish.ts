import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import type { PublishOptions } from "../publish/publish.ts";
import { examples, filePath, filePaths, nonEmpty } from "./usage.ts";

export function addPublishCommand(program: Command, cli: Cli): void {
  program
    .command("publish")
    .description("make a game that plays in any browser, with no server")
    .argument("[pack...]", "paths or ids, layered in this order (default: all of Turnlog)", filePaths)
    .requiredOption("-o, --output <out>", "a folder, NAME.zip or NAME.html", filePath)
    .option("--title <text>", "the game's title (default: the last pack's name)", nonEmpty)
    .option("--icon <file>", "a square PNG (default: one made from the title)", filePath)
    .option("--id <text>", "what browsers keep its saves under (default: from its packs and title)", nonEmpty)
    .addHelpText(
      "after",
      examples(
        cli,
        ["publish my-pack -o site", "A folder for any file host, such as GitHub Pages"],
        ["publish my-pack -o game.zip", "The same as a zip, for itch.io"],
        ["publish my-pack -o game.html", "One file, to play from a disk or send to a friend"],
        ["publish -o site", "Every game that comes with Turnlog"],
      ),
    )
    .action(async (packs: readonly string[], options: PublishOptions) => {
      const { publish } = await import("../publish/publish.ts");
      await publish(packs, options, cli);
    });
}
