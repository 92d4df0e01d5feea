import type { Side } from "@turnlog/core";
import type { Cli } from "../cli.ts";
import { playOut } from "../play/play-out.ts";
import { type BattleOptions, launchBattle } from "./launch.ts";
import { offerRematch } from "./rematch.ts";

export async function battle(
  teams: Readonly<Record<Side, string>>,
  options: BattleOptions,
  cli: Cli,
): Promise<void> {
  await playOut(await launchBattle(teams, options, cli), options, cli, offerRematch);
}
