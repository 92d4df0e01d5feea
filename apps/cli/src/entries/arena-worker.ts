import { leagueOf, loadBot, playBots } from "@turnlog/api/own-bots";
import { workForArena } from "@turnlog/arena/node";
import { entry, pinContent } from "@turnlog/core";
import { games } from "@turnlog/games";

await workForArena(games, async (game, content, { bots: names, format }) => {
  const league = leagueOf({ game, games, pinned: pinContent(content) });
  const bots = await Promise.all(
    names.map(async (id) => ({ id, ...(await loadBot(id, (url) => import(url))) })),
  );
  return ({ player, opponent }, deal) =>
    playBots(league, { player: entry(bots, player), opponent: entry(bots, opponent) }, format, deal);
});
