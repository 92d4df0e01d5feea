import {
  listWords,
  newestOfEach,
  type Registry,
  type TrialFlag,
  type TrialOptions,
  toGameId,
} from "@turnlog/core";
import { type Command, Option } from "commander";
import type { Cli } from "../context/cli.ts";
import type { PlayOptions } from "../play/options.ts";
import { listFlags, trialFlagsOf } from "../play/trial.ts";
import {
  examples,
  gameIdsOf,
  nonEmpty,
  packOption,
  refuseBotInBrowser,
  viewOption,
  wholeNumber,
} from "./usage.ts";

export function addPlayCommand(program: Command, cli: Cli): void {
  const gameIds = gameIdsOf(cli.games);
  const playCommand = program
    .command("play", { isDefault: true })
    .description("start or resume a game (the default command)")
    .argument("[game]", gameIds)
    .option("--save <name>", "resume this save, or start it", nonEmpty)
    .option("--seed <text>", "the dice of a new save (default: random)")
    .addOption(packOption())
    .addOption(viewOption())
    .option("--auto <prompts>", "let the bot answer up to this many prompts, then exit", wholeNumber(0))
    .option(
      "--challenge <name>",
      "start under a challenge (see below); repeat it for several",
      (name: string, earlier: readonly string[] = []) => [...earlier, nonEmpty(name)],
    );
  const trialFlags = trialFlagsOf(cli.games);
  for (const { name, value, description, range } of trialFlags) {
    const option = new Option(`--${name} <${value}>`, description);
    playCommand.addOption(option.argParser<string | number>(range ? wholeNumber(...range) : nonEmpty));
  }
  playCommand
    .addHelpText("after", () => challengesHelp(cli.games))
    .addHelpText(
      "after",
      examples(
        cli,
        ["play --save ash", "Start the save ash, or resume it"],
        ["play --save demo --seed 7 --auto 200", "Watch the bot play"],
        ["play --save ash --view gui", "Play it in the browser; view switches at any question"],
        ["play --save ash --challenge nuzlocke", "Start a Nuzlocke"],
        ["play --pack my-pack --scene Ned --flags a,b=2", "Play one scene, from that state"],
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
      const trial = trialIn(command, trialFlags);
      if (trial && options.challenge) {
        const flags = listFlags(Object.keys(trial), "and");
        command.error(`error: a trial skips part of the game, so --challenge cannot be used with ${flags}`);
      }
      const { play } = await import("../play/play.ts");
      await play(game, { ...options, trial }, cli);
    });
}

/** It loads the games that have challenges, so it waits until help is asked for. */
function challengesHelp(games: Registry): string {
  return newestOfEach(games)
    .flatMap(({ title, challenges }) =>
      challenges
        ? [
            `\nChallenges of ${title}:`,
            ...challenges.offered.map(({ id, rule }) => `  ${id}\n    ${rule.replaceAll(". ", ".\n    ")}`),
          ]
        : [],
    )
    .join("\n");
}

function trialIn(command: Command, flags: readonly TrialFlag[]): TrialOptions | undefined {
  const given = flags
    .map(({ name }) => [name, command.getOptionValue(name)])
    .filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
