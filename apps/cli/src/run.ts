import { messageOf, type Tone, TurnlogError } from "@turnlog/core";
import { games } from "@turnlog/games";
import { hidePasswords } from "@turnlog/store/node";
import type { Streams } from "@turnlog/terminal";
import { CommanderError } from "commander";
import { Cli } from "./context/cli.ts";
import { createProgram } from "./program.ts";

const FAILED = 1;
const WRONG_USAGE = 2;

/** Runs one command line and returns its exit status. */
export async function run(
  args: readonly string[],
  streams: Streams,
  env: NodeJS.ProcessEnv,
): Promise<number> {
  const cli = new Cli(streams, env, games);
  try {
    await createProgram(cli).parseAsync(args, { from: "user" });
    return cli.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    report(error, cli);
    return FAILED;
  } finally {
    await cli.close();
  }
}

function report(error: unknown, { terminal, env }: Cli): void {
  // A message may quote what was typed, and that may be an address in the wrong place.
  const warn = (text: string, tone?: Tone): void => terminal.warn(hidePasswords(text), tone);
  if (error instanceof TurnlogError) {
    warn(error.message, error.message.includes("\n") ? "plain" : "bad");
    if (error.nextStep) warn(terminal.respell(error.nextStep));
  } else {
    warn(`Turnlog failed unexpectedly: ${messageOf(error)}`, "bad");
    warn("Your saves are safe. Run it again with TURNLOG_DEBUG=1 for the details to report.");
  }
  if (env.TURNLOG_DEBUG !== "1") return;
  for (let each = error; each instanceof Error; each = each.cause) warn(each.stack ?? each.message);
}
