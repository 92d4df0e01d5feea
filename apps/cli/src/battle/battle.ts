import type { Side } from "@turnlog/core";
import type { Cli } from "../context/cli.ts";
import { playOut } from "../play/play-out.ts";
import { type BattleOptions, launchBattle } from "./launch.ts";
import { offerRematch } from "./rematch.ts";
import { OWN_BOT, teamGame } from "./team-game.ts";

export async function battle(
  teams: Readonly<Record<Side, string>>,
  options: BattleOptions,
  cli: Cli,
): Promise<void> {
  const { bot } = options;
  const isOwn = bot !== undefined && !teamGame(cli.games).teams.bots.includes(bot);
  if (isOwn) {
    const { findBot, withOpponent } = await import("./own-bot.ts");
    cli.games = withOpponent(await findBot(bot), cli);
  }
  await playOut(
    await launchBattle(teams, isOwn ? { ...options, bot: OWN_BOT } : options, cli),
    options,
    cli,
    offerRematch,
  );
}
