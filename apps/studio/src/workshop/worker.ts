import { newestOfEach, type Registry } from "@turnlog/core";
import { keepErrorsWhole } from "@turnlog/web/browser";
import { expose, type ProxyMarked, proxy } from "comlink";
import { datapacksAt } from "./datapacks.ts";
import { Workbench } from "./workbench.ts";
import type { Workshop, WorkshopSetup } from "./workshop.ts";

export type OpenWorkshop = (setup: WorkshopSetup) => Promise<Workshop & ProxyMarked>;

export function serveWorkshop(games: Registry): void {
  keepErrorsWhole();
  const open: OpenWorkshop = async (setup) => {
    // One key press can make a pack one for any game.
    const fetching = newestOfEach(games).map((game) => game.fetchCode?.());
    const [datapacks] = await Promise.all([datapacksAt(setup.datapacks), ...fetching]);
    return proxy(new Workbench(games, datapacks, setup));
  };
  expose(open);
}
