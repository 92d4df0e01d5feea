import { type Command, InvalidArgumentError } from "commander";
import type { Cli } from "../context/cli.ts";
import type { OnlineOptions } from "../online/online.ts";
import { examples, filePath, nonEmpty } from "./usage.ts";

export function addOnlineCommand(program: Command, cli: Cli): void {
  program
    .command("online")
    .description("battle other people on a site that `serve` runs")
    .argument("<url>", "the site's address, or a link to one of its matches", webAddress)
    .option("--team <file|save>", "a file in Showdown's export format, or a save (default: random)", filePath)
    .option("--format <id>", "one of the site's formats (default: its first)", nonEmpty)
    .option("--join <match>", "go straight to this match, by its id or link", nonEmpty)
    .addHelpText(
      "after",
      examples(
        cli,
        ["online https://league.example.org", "Sign in, and find a match"],
        ["online https://league.example.org --team mine.txt --join MATCH", "Take a friend's challenge"],
      ),
    )
    .action(async (url: URL, options: OnlineOptions) => {
      const { online } = await import("../online/online.ts");
      await online(url, options, cli);
    });
}

function webAddress(text: string): URL {
  const url = URL.parse(text.trim());
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new InvalidArgumentError("It must be a web address that starts with https:// or http://.");
}
