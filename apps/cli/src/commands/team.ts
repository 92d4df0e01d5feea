import type { Command } from "commander";
import type { TeamOptions } from "../battle/team.ts";
import { POKEMON_TEAMS } from "../battle/team-game.ts";
import type { Cli } from "../context/cli.ts";
import { examples, filePath, formatOption, packOption, wholeNumber } from "./usage.ts";

export function addTeamCommand(program: Command, cli: Cli): void {
  const work = (): Promise<typeof import("../battle/team.ts")> => import("../battle/team.ts");
  const team = program
    .command("team")
    .description("check, generate and export teams, as text in Showdown's export format")
    .addHelpText("after", `\n${POKEMON_TEAMS}`)
    .addHelpText(
      "after",
      examples(
        cli,
        ["team random > mine.txt", "Get a team to edit"],
        ["team check mine.txt", "Find its mistakes"],
        ["battle mine.txt", "Fight with it"],
      ),
    );
  team
    .command("check")
    .description("find a team's mistakes, and whatever in it is not legal")
    .argument("<file>", "the team, or - for standard input", filePath)
    .addOption(packOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        cli,
        ["team check mine.txt --pack my-game", "Check it against your own game"],
        ["team check ou.txt --pack national-dex --format gen9ou", "Check a team from Showdown"],
      ),
    )
    .action(async (file: string, options: TeamOptions) => (await work()).checkTeam(file, options, cli));
  team
    .command("random")
    .description("print a sensible team from the packs")
    .option("--seed <text>", "the dice (default: random)")
    .option("--level <level>", "the level of all its creatures (default: 100)", wholeNumber(1, 100))
    .addOption(packOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        cli,
        ["team random --level 50 > mine.txt", "Get a team to edit"],
        ["team random --pack national-dex --format gen9vgc2025regi", "Get one that a format allows"],
      ),
    )
    .action(async (options: TeamOptions) => (await work()).printRandomTeam(options, cli));
  team
    .command("export")
    .description("print the player's team in a save")
    .argument("<save>", "the save")
    .addOption(packOption())
    .addHelpText(
      "after",
      examples(cli, ["team export battle-1 > mine.txt", "Keep a random team that you liked"]),
    )
    .action(async (save: string, options: TeamOptions) => (await work()).exportTeam(save, options, cli));
}
