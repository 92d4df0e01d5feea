import { readFile } from "node:fs/promises";
import { TurnlogError } from "@turnlog/core";
import { type Kit, textIn } from "./publish/kit.ts";

// This file and the command line's bundle both lie two folders below `apps`.
export const GAME_KIT: Kit = kitAt(new URL("../../web/dist/", import.meta.url));

export function kitAt(folder: URL): Kit {
  return (name) =>
    readFile(new URL(name, folder)).catch((cause: unknown) => {
      throw new TurnlogError(`The viewer's file ${name} is missing.`, {
        nextStep: "Install Turnlog again, or in a clone use npm start, which builds it.",
        cause,
      });
    });
}

/** A name from a request must have been held to a pattern, so that nothing outside the folder can be asked for. */
export function readAsset(
  name: `${"viewer" | "site"}.${"js" | "css"}` | `${"examples" | "served"}/${string}`,
): Promise<string> {
  return textIn(GAME_KIT, name);
}
