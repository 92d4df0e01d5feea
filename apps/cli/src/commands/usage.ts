/** What the commands' definitions share: argument parsers, common flags and help text. */
import { listWords, newestOfEach, type Registry } from "@turnlog/core";
import { expandHome } from "@turnlog/store/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Cli } from "../context/cli.ts";
import { VIEWS, type View } from "../play/options.ts";

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

export function nonEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be empty.");
  return text;
}

export function filePath(text: string): string {
  return expandHome(nonEmpty(text));
}

/** For an argument or a flag that may be repeated. */
export function filePaths(text: string, earlier: string[] = []): string[] {
  return [...earlier, filePath(text)];
}

/** The games that a new save or pack may be for, as "a, b or c". */
export function gameIdsOf(games: Registry): string {
  return listWords(
    newestOfEach(games).map(({ id }) => id),
    "or",
  );
}

export function packOption(meaning = "use a pack; repeat it to layer several"): Option {
  return new Option("--pack <path|id>", meaning).argParser(filePaths);
}

export function formatOption(): Option {
  const meaning = "singles (the default), doubles, or one that a pack adds, as national-dex does gen9ou";
  return new Option("--format <id>", meaning).argParser(nonEmpty);
}

export function viewOption(): Option {
  return new Option("--view <view>", "start at the terminal, or in the browser").choices(VIEWS);
}

export function refuseBotInBrowser(
  { view, auto }: { readonly view?: View; readonly auto?: unknown },
  command: Command,
): void {
  if (view === "gui" && auto !== undefined) {
    command.error("error: the bot plays at the console, so --auto cannot be used with --view gui");
  }
}

/** For `addHelpText("after", ...)`. Each example is its arguments, and what it does. */
export function examples(cli: Cli, ...pairs: readonly (readonly [string, string])[]): string {
  const lines = pairs.map(([words, meaning]) => `  # ${meaning}\n  ${`${cli.program} ${words}`.trimEnd()}`);
  return `\nExamples:\n${lines.join("\n")}`;
}
