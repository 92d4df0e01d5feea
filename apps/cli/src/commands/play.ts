import { listWords, toGameId, newestOfEach } from "@turnlog/core";
import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import type { PlayOptions } from "../play/options.ts";
import { examples, nonEmpty, packOption, refuseBotInBrowser, viewOption, wholeNumber, gameIdsOf } from "../usage.ts";

export function addPlayCommand(program: Command, cli: Cli): void {
  const gameIds = gameIdsOf(cli.games);
  program
    .command("play", { isDefault: true })
    .description("start or resume a game (the default command)")
    .argument("[game]", gameIds)
    .option("--save <name>", "resume this save, or start it", nonEmpty)
    .option("--seed <text>", "the dice of a new save (default: random)")
    .addOption(packOption())
    .addOption(viewOption())
    .option("--auto <prompts>", "let the bot answer up to this many prompts, then exit", wholeNumber(0))
    .option("--starter <species>", "start a trial save with this species", nonEmpty)
    .option("--level <level>", "start a trial save at this level", wholeNumber(1, 100))
    .option("--against <species>", "start a trial save that trains against this species", nonEmpty)
    .addHelpText(
      "after",
      examples(
        cli,
        ["play --save ash", "Start the save ash, or resume it"],
        ["play --save demo --seed 7 --auto 200", "Watch the bot play"],
        ["play --save ash --view gui", "Play it in the browser; view switches at any question"],
        ["play --pack geodude.yaml --starter geodude --level 12", "Try a species of your own"],
      ),
    )
    .action(async (named: string | undefined, options: PlayOptions, command: Command) => {
      const game = newestOfEach(cli.games).find(({ id }) => id === toGameId(named ?? ""));
      if (named !== undefined && game === undefined) {
        const commands = program.commands.map((each) => each.name());
        command.error(
          `error: "${named}" is not a game (${gameIds})\nor a command (${listWords(commands, "or")}).\nTo play a save of that name, put --save before it.`,
        );
      }
      refuseBotInBrowser(options, command);
      const { play } = await import("../play/play.ts");
      await play(game, options, cli);
    });
}
