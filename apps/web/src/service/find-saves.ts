import { newestOfEach, type Registry, toId } from "@turnlog/core";
import type { SaveListing } from "@turnlog/saves";
import type { FoundSaves } from "../wire/protocol.ts";
import type { Asked } from "../wire/requests.ts";
import type { Services } from "./services.ts";

export async function findSaves(
  { index, library }: Services,
  { search = "", offset = 0, limit = Number.POSITIVE_INFINITY }: Asked<"saves">,
): Promise<FoundSaves> {
  const words = search.split(/\s+/).filter(Boolean).map(toId);
  const games = newestOfEach(library.saves.games);
  const found = (await index.list()).filter((save) =>
    words.every((word) => textOf(save, games).includes(word)),
  );
  return { search, offset, saves: found.slice(offset, offset + limit), total: found.length };
}

function textOf({ name, game, summary }: SaveListing, games: Registry): string {
  return toId([name, game, games.find(({ id }) => id === game)?.title, summary].join(" "));
}
