import type * as Replay from "@turnlog/replay";
import { type Command, Option } from "commander";
import type { Cli } from "../context/cli.ts";
import { examples, filePath, nonEmpty, wholeNumber } from "./usage.ts";

const SOURCE = "a save's name, a log file, or - for standard input";

const tools = (): Promise<typeof Replay> => import("@turnlog/replay");

export function addReplayCommand(program: Command, cli: Cli): void {
  const replay = program
    .command("replay")
    .description("read, check, share or branch a game's log")
    .addHelpText(
      "after",
      examples(
        cli,
        ["replay show ash", "Read the save ash back"],
        ["replay export ash -o ash.jsonl", "Make a file to share"],
        ["replay verify ash.jsonl", "Check that a file follows the rules"],
      ),
    );
  addReadingCommands(replay, cli);
  addCheckingCommands(replay, cli);
  addCopyingCommands(replay, cli);
}

function addReadingCommands(replay: Command, cli: Cli): void {
  onSource(replay, "show", "print the game as the player saw it")
    .addOption(battleOption())
    .option("--step", "go forward and back by key, on a terminal")
    .addHelpText(
      "after",
      examples(
        cli,
        ["replay show ash --battle 3", "Read the third battle"],
        ["replay show ash.jsonl --step", "Step through a file"],
      ),
    )
    .action(async (source: string, options: Replay.ShowOptions) =>
      (await tools()).show(source, options, cli),
    );
  onSource(replay, "state", "show where things stood at a revision")
    .option("--at <revision>", "the last event to fold, counted from 0 (default: the end)", wholeNumber(0))
    .option("--json", "print JSON")
    .addHelpText("after", examples(cli, ["replay state ash --at 40 --json", "The state after revision 40"]))
    .action(async (source: string, options: Replay.StateOptions) =>
      (await tools()).state(source, options, cli),
    );
  onSource(replay, "stats", "list the battles, and sum up the game")
    .option("--json", "print JSON")
    .addHelpText("after", examples(cli, ["replay stats ash", "Record, damage, move use and progress"]))
    .action(async (source: string, options: { json?: true }) => (await tools()).stats(source, options, cli));
}

function addCheckingCommands(replay: Command, cli: Cli): void {
  onSource(replay, "verify", "check that a log follows the rules")
    .addHelpText(
      "after",
      examples(cli, ["replay verify ash.jsonl", "Exit 0, or 1 with the first difference"]),
    )
    .action(async (source: string) => (await tools()).verify(source, cli));
  onSource(replay, "analyze", "give each turn's win chance, mistakes and luck")
    .alias("analyse")
    .addOption(battleOption())
    .addOption(
      new Option("--side <side>", "in League, whose chances and choices").choices(["player", "opponent"]),
    )
    .option(
      "--samples <count>",
      "where chances are estimates: more is slower and surer",
      wholeNumber(2, 100_000),
    )
    .option("--json", "print JSON")
    .addHelpText("after", examples(cli, ["replay analyze ash --battle 3", "Was it a mistake, or bad luck?"]))
    .action(async (source: string, options: Replay.AnalyzeOptions) =>
      (await tools()).analyze(source, options, cli),
    );
  onSource(replay, "diff", "show where two logs part, and how they ended")
    .argument("<other>", "another, to compare it with", filePath)
    .addHelpText("after", examples(cli, ["replay diff ash what-if", "Compare a save with its fork"]))
    .action(async (source: string, other: string) => (await tools()).diff(source, other, cli));
}

function addCopyingCommands(replay: Command, cli: Cli): void {
  onSource(replay, "export", "write a log that holds all that it needs")
    .option("-o, --output <file>", "write this file, all or nothing (default: standard output)", filePath)
    .option("--html", "write one web page that plays the log offline, as -o NAME.html does")
    .addOption(
      new Option("--showdown", "write its last battle of League in Showdown's protocol").conflicts("html"),
    )
    .addHelpText(
      "after",
      examples(
        cli,
        ["replay export ash -o ash.jsonl", "A log to import, verify or keep"],
        ["replay export ash -o ash.html", "A page that any browser plays"],
      ),
    )
    .action(
      async (
        source: string,
        { output, html, showdown }: { output?: string; html?: true; showdown?: true },
      ) => {
        const isPage = html ?? /\.html?$/i.test(output ?? "");
        const asPage = isPage ? (await import("@turnlog/web")).offlinePage : undefined;
        const page = showdown ? (await import("@turnlog/protocol")).replayLines : asPage;
        await (await tools()).exportLog(source, { output, page }, cli);
      },
    );
  replay
    .command("import")
    .description("verify a log file, and make a save of it")
    .argument("<file>", "a log file, or - for standard input", filePath)
    .option("--save <name>", "the new save's name (default: the one in the log)", nonEmpty)
    .addHelpText(
      "after",
      examples(cli, ["replay import ash.jsonl --save rival", "Play on from a friend's log"]),
    )
    .action(async (file: string, options: { save?: string }) =>
      (await tools()).importLog(file, options, cli),
    );
  onSource(replay, "fork", "start a new save from a point in a log")
    .requiredOption("--at <revision>", "the last event to keep, counted from 0", wholeNumber(0))
    .requiredOption("--save <name>", "the new save's name", nonEmpty)
    .option("--seed <text>", "other dice from there on (default: the same)")
    .addHelpText(
      "after",
      examples(
        cli,
        ["replay fork ash --at 40 --save what-if", "Try another answer, with the same dice"],
        ["replay fork ash --at 40 --save rematch --seed 2", "Try again with other dice"],
      ),
    )
    .action(async (source: string, options: Replay.ForkOptions) =>
      (await tools()).fork(source, options, cli),
    );
}

function onSource(replay: Command, name: string, description: string): Command {
  return replay.command(name).description(description).argument("<source>", SOURCE, filePath);
}

function battleOption(): Option {
  return new Option("--battle <number>", "only this battle, counted from 1").argParser(wholeNumber(1));
}
