import type { Command } from "commander";
import type { Cli } from "../cli.ts";

export function addDuelCommand(_parent: Command, _cli: Cli): void {}
