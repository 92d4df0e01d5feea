import { CAMPAIGN_POLICIES } from "@turnlog/core";
import { type Command, Option } from "commander";
import type { ArenaOptions } from "../arena/mode.ts";
import type { Cli } from "../context/cli.ts";
import { examples, filePath, filePaths, formatOption, nonEmpty, packOption, wholeNumber } from "./usage.ts";

const POLICIES = ["random", "greedy", "quick", "search", ...CAMPAIGN_POLICIES];
/** Each battle has dice of its own, and a seed has about four billion of them. */
const MOST_BATTLES = 4_000_000_000;
const MOST_RUNS = 10_000;
const MOST_THREADS = 256;

export function addArenaCommand(program: Command, cli: Cli): void {
  program
    .command("arena")
    .description("play many battles, to see a pack's balance, its campaign's, or one team's chance")
    .addOption(packOption())
    .addOption(formatOption().conflicts("campaign"))
    .option(
      "--level <level>",
      "the level of every creature (default: 20, and 100 in League)",
      wholeNumber(1, 100),
    )
    .option(
      "--battles <total>",
      "how many battles in all (default: 100000, and in League what takes seconds)",
      wholeNumber(1, MOST_BATTLES),
    )
    .addOption(
      new Option("--policy <policy>", "how both sides play (default: random, and quick in League)").choices(
        POLICIES,
      ),
    )
    .option("--focus <species>", "play only this species, against all the others", nonEmpty)
    .addOption(
      new Option("--team <team>", "give two, for the first one's chance: each a file, a save or random")
        .argParser(filePaths)
        .conflicts(["level", "focus"]),
    )
    .addOption(
      new Option("--campaign", "have bots play the campaign, and name its walls and walkovers").conflicts([
        "level",
        "battles",
        "team",
      ]),
    )
    .addOption(
      new Option(
        "--bots <bot...>",
        "play bots against each other: each a name, or the path of your own module",
      ).conflicts(["level", "focus", "team", "campaign", "policy"]),
    )
    .option(
      "--runs <count>",
      "with --campaign, each bot's runs with each starter (default: 10)",
      wholeNumber(1, MOST_RUNS),
    )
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
        ["arena --pack lantern-league", "Rate a League pack's species, moves, abilities and items"],
        ["arena --pack lantern-league --format doubles", "Rate them with two a side"],
        ["arena --campaign --pack my-region", "See how hard each gym of a campaign is"],
        ["arena --bots ./mine.mjs search greedy --format gen9randombattle", "Rate your own bot"],
        ["arena --team mine.txt --team theirs.txt", "See one team's chance against another"],
      ),
    )
    .action(async (options: ArenaOptions, command: Command) => {
      if (options.team !== undefined && options.team.length !== 2) {
        command.error("error: give --team twice, as in --team mine.txt --team theirs.txt");
      }
      if (options.runs !== undefined && !options.campaign) {
        command.error("error: --runs counts campaigns: give --campaign too, or use --battles");
      }
      const { arena } = await import("../arena/arena.ts");
      await arena(options, cli);
    });
}
