import type { Command } from "commander";
import type { Cli } from "../context/cli.ts";
import type { ServeOptions } from "../web/serve.ts";
import { examples, filePath, nonEmpty, packOption, wholeNumber } from "./usage.ts";

export function addWebCommand(program: Command, cli: Cli): void {
  program
    .command("web")
    .description("watch and play in the browser")
    .argument("[source]", "a save's name, a log file, or - for standard input", filePath)
    .option("--port <port>", "the port to listen on (default: 8876, or a free one)", wholeNumber(0, 65535))
    .option("--host <host>", "the address to listen on (default: this machine only)", nonEmpty)
    .addOption(packOption("offer a pack for new games, and show its dex; repeat it for several"))
    .option("--no-open", "print the address without opening a browser")
    .addHelpText(
      "after",
      examples(
        cli,
        ["web", "Open the home page, with your saves and an example of each game"],
        ["web ash", "Watch the save ash, live if it is being played"],
        ["web --pack my-pack", "Play your own pack, and look through its dex as you edit"],
        ["web battle.jsonl --port 3000 --no-open", "Serve a log file"],
      ),
    )
    .action(async (source: string | undefined, options: ServeOptions) => {
      const { serve } = await import("../web/serve.ts");
      await serve(source, options, cli);
    });
}
