import type { Command } from "commander";
import type { Cli } from "../cli.ts";

export function addPackCommand(program: Command, _cli: Cli): Command {
  return program.command("pack", { hidden: true });
}
