import type { Side } from "@turnlog/core";
import type { Cli } from "../context/cli.ts";
import { playOut } from "../play/play-out.ts";
import { type DuelOptions, launchDuel } from "./launch.ts";

export async function duel(
  names: Readonly<Record<Side, string>>,
  options: DuelOptions,
  cli: Cli,
): Promise<void> {
  await playOut(await launchDuel(await cli.saves(), names, options, cli.terminal), options, cli);
}
