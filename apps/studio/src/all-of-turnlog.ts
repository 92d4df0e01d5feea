import type { Registry } from "@turnlog/core";
import { bundledFiles } from "@turnlog/packs/node";
import { everyGame, GAME_KIT, kitAt } from "@turnlog/web";
import type { Contents, Kit } from "@turnlog/web/publish";
import { zipSync } from "fflate";

// This file and the command line's bundle both lie two folders below `apps`.
const STUDIO_KIT = kitAt(new URL("../../studio/dist/", import.meta.url));

/** Every game, the viewer and the studio, ready to publish. */
export async function allOfTurnlog(
  games: Registry,
  { isOnDisk = false } = {},
): Promise<Contents & { kit: Kit }> {
  // Every visitor to the studio downloads these, which costs nothing only from their own disk.
  const leftOut = isOnDisk ? [] : games.flatMap(({ largePacks = [] }) => largePacks);
  const bundled = [...bundledFiles()].filter(([path]) => !leftOut.some((id) => path.startsWith(`${id}/`)));
  const files = {
    kit: await GAME_KIT("kit.zip"),
    // With a fixed date the same packs give the same file, which browsers need not fetch again.
    datapacks: zipSync(Object.fromEntries(bundled), { level: isOnDisk ? 0 : 6, mtime: new Date(1980, 0, 2) }),
    style: await STUDIO_KIT("studio.css"),
  };
  return {
    ...(await everyGame(games, { withLarge: !isOnDisk })),
    kit: STUDIO_KIT,
    studio: { files, isOnDisk },
  };
}
