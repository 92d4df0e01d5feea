import { newestOfEach, type Registry, TurnlogError } from "@turnlog/core";
import type { Files } from "@turnlog/packs";
import { keepErrorsWhole } from "@turnlog/web/browser";
import { expose, type ProxyMarked, proxy } from "comlink";
import { unzipSync } from "fflate";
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

/** `address` is that of `WorkshopSetup.datapacks`. */
export async function datapacksAt(address: string): Promise<Files> {
  try {
    const response = await fetch(address);
    return new Map(Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer()))));
  } catch (cause) {
    const nextStep = "Check your connection, and reload this page.";
    throw new TurnlogError("The standard packs could not be loaded.", { nextStep, cause });
  }
}
