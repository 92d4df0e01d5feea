import type { Command } from "commander";
import type { Cli } from "../cli.ts";

export function addPackImportCommand(_parent: Command, _cli: Cli): void {}
