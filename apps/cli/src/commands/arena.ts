import type { ArenaPolicy } from "@turnlog/core";
import { type Command, Option } from "commander";
import type { ArenaOptions } from "../arena/arena.ts";
import type { Cli } from "../cli.ts";
import { examples, filePath, nonEmpty, packOption, wholeNumber } from "../usage.ts";

const POLICIES: readonly ArenaPolicy[] = ["random", "greedy"];
/** Each battle has dice of its own, and a seed has about four billion of them. */
const MOST_BATTLES = 4_000_000_000;
const MOST_THREADS = 256;

export function addArenaCommand(program: Command, cli: Cli): void {
  program
    .command("arena")
    .description("play a pack's species against each other, to see its balance")
    .addOption(packOption())
    .option("--level <level>", "the level of every creature", wholeNumber(1, 100), 20)
    .option("--battles <total>", "how many battles in all", wholeNumber(1, MOST_BATTLES), 100_000)
    .addOption(
      new Option("--policy <policy>", "how moves are chosen: at random, or for the most expected damage")
        .choices(POLICIES)
        .default("random"),
    )
    .option("--focus <species>", "play only this species, against all the others", nonEmpty)
    .option("--seed <text>", "the dice", "arena")
    .option("--threads <count>", "worker threads (default: one for each core)", wholeNumber(1, MOST_THREADS))
    .option("--json", "print JSON")
    .option("--html <file>", "also write a report that opens offline", filePath)
    .addHelpText(
      "after",
      examples(
        cli,
        ["arena", "Rate the classic species"],
        ["arena --pack my-pack --level 50 --html balance.html", "See a pack's matchups as a heat map"],
        ["arena --pack geodude.yaml --focus geodude --policy greedy", "Try one species against the rest"],
      ),
    )
    .action(async (options: ArenaOptions) => {
      const { arena } = await import("../arena/arena.ts");
      await arena(options, cli.terminal);
    });
}
