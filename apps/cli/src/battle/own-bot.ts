import { createRequire } from "node:module";
import { BotFault, chooserOf, leagueOf, loadBot, type NamedBot, opponentsView } from "@turnlog/api/own-bots";
import { type Plugin, pinContent, type Registry } from "@turnlog/core";
import type { Cli } from "../context/cli.ts";
import type { importModule } from "./import-module.ts";
import { teamGame } from "./team-game.ts";

export function findBot(name: string): Promise<NamedBot> {
  // Every piece of the bundle lies in one folder.
  return loadBot(name, (url) => {
    const helper: { importModule: typeof importModule } = createRequire(import.meta.url)(
      "./import-module.js",
    );
    return helper.importModule(url);
  });
}

/** The games, with this bot as the opponent in League. */
export function withOpponent(bot: NamedBot, { games, terminal }: Cli): Registry {
  const { game } = teamGame(games);
  const { host, matches } = game;
  if (!host || !matches) return games;
  let choose: ReturnType<typeof chooserOf> | undefined;
  const changed: Plugin = {
    ...game,
    host: {
      ...host,
      *think(state, content, random) {
        choose ??= chooserOf(
          bot,
          leagueOf({ game, games, pinned: pinContent(content) }),
          String(random.int(0, 2 ** 31)),
        );
        yield;
        try {
          return matches.choose("opponent", choose(opponentsView(state, content, game)));
        } catch (error) {
          if (!(error instanceof BotFault)) throw error;
          terminal.warn(error.message, "bad");
          return matches.forfeit(["opponent"], "left");
        }
      },
    },
  };
  return games.map((each) => (each === game ? changed : each));
}
