import { findGame, newestOfEach, type Registry } from "@turnlog/core";
import { GAME_KIT } from "../assets.ts";
import type { Contents } from "../publish/contents.ts";
import { PackShelf } from "./pack-shelf.ts";

/** Every bundled pack, and each game's example. */
export async function everyGame(games: Registry, { withLarge = true } = {}): Promise<Contents> {
  const shelf = new PackShelf([], games);
  const packs = shelf
    .list()
    .filter(({ id, game }) => withLarge || !findGame(games, game).largePacks?.includes(id))
    .map(async (offer) => ({ offer, loaded: await shelf.load(findGame(games, offer.game), offer.id) }));
  const examples = newestOfEach(games).map(async ({ id }) => [id, await GAME_KIT(`examples/${id}.jsonl`)]);
  return { packs: await Promise.all(packs), examples: Object.fromEntries(await Promise.all(examples)) };
}
