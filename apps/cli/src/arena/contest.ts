import { evenBattles, runContest } from "@turnlog/arena";
import { TurnlogError } from "@turnlog/core";
import { loadPacks } from "@turnlog/packs/node";
import { formatFor } from "../battle/format.ts";
import { findBot } from "../battle/own-bot.ts";
import { teamGame } from "../battle/team-game.ts";
import type { Cli } from "../context/cli.ts";
import { printWarnings } from "../pack/report.ts";
import type { ArenaOptions, Mode } from "./mode.ts";

const USUAL_BATTLES = 200;

export async function contest(
  names: readonly string[],
  options: ArenaOptions,
  { games, terminal }: Cli,
): Promise<Mode> {
  const bots = [...new Set(names)];
  if (bots.length < 2)
    throw new TurnlogError("--bots needs two different bots or more.", {
      nextStep: "Try --bots ./mine.mjs greedy.",
    });
  // A module that cannot be loaded is named now, and once.
  for (const name of bots) await findBot(name);
  const { game, teams } = teamGame(games);
  const load = (references: readonly string[]): ReturnType<typeof loadPacks> =>
    loadPacks({ references, games, game });
  const usual = load(options.pack ?? []);
  const isMissing =
    options.pack === undefined && teams.format(usual.pinned.content, options.format) === undefined;
  const packs = isMissing ? load(game.largePacks ?? []) : usual;
  printWarnings(packs, terminal);
  const { content } = packs.pinned;
  const { id: format } = await formatFor(options, content, games);
  const battles = evenBattles(bots, options.battles ?? USUAL_BATTLES);
  return {
    game,
    content,
    play: (run) => runContest(run, { kind: "contest", bots, format, battles, seed: options.seed }),
  };
}
