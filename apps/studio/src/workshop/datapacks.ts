import { TurnlogError } from "@turnlog/core";
import type { Files } from "@turnlog/packs";
import { unzipSync } from "fflate";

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
