import { existsSync } from "node:fs";
import { listWords } from "@turnlog/core";
import type { Command } from "commander";
import type { BattleOptions } from "../battle/launch.ts";
import { POKEMON_TEAMS, RANDOM, teamGame } from "../battle/team-game.ts";
import type { Cli } from "../context/cli.ts";
import {
  examples,
  filePath,
  formatOption,
  nonEmpty,
  packOption,
  refuseBotInBrowser,
  viewOption,
} from "./usage.ts";

export function addBattleCommand(program: Command, cli: Cli): void {
  const bots = (): string => listWords(teamGame(cli.games).teams.bots, "or");
  program
    .command("battle")
    .description("fight a bot with a team of up to six")
    .argument(
      "[team]",
      `yours: a file in Showdown's export format, a save, or ${RANDOM} (the default)`,
      filePath,
    )
    .argument("[opponent]", "the bot's team, in the same ways", filePath)
    .addOption(packOption())
    .addOption(formatOption())
    .option("--save <name>", "resume this battle, or start it", nonEmpty)
    .option("--seed <text>", "the dice of a new battle, and its random teams (default: random)")
    .option("--bot <bot>", "the bot that plays the opponent")
    .option("--auto", "let the bot play your side too")
    .addOption(viewOption())
    .addHelpText("after", () => `\nThe bot is ${bots()}, or the path of your own module.\n${POKEMON_TEAMS}`)
    .addHelpText(
      "after",
      examples(
        cli,
        ["battle", "Fight with random teams"],
        ["battle --format doubles", "Fight two a side"],
        ["battle vgc.txt --pack national-dex --format gen9vgc2025regi", "Play a team from Showdown"],
        ["battle mine.txt --view gui", "Take a pasted team to the browser"],
        ["battle mine.txt theirs.txt --auto --seed 7", "Watch the bots play two teams"],
      ),
    )
    .action(
      async (
        player: string | undefined,
        opponent: string | undefined,
        options: BattleOptions,
        command: Command,
      ) => {
        refuseBotInBrowser(options, command);
        if (
          options.bot !== undefined &&
          !teamGame(cli.games).teams.bots.includes(options.bot) &&
          !existsSync(options.bot)
        ) {
          command.error(
            `error: there is no bot called "${options.bot}". Choose ${bots()}, or give the path of your own module.`,
          );
        }
        const { battle } = await import("../battle/battle.ts");
        await battle({ player: player ?? RANDOM, opponent: opponent ?? RANDOM }, options, cli);
      },
    );
}
