import { readFile } from "node:fs/promises";
import { TurnlogError } from "@turnlog/core";

// This file and the command line's bundle both lie two folders below `apps`.
const FOLDER = new URL("../../web/dist/", import.meta.url);

/** A name from a request must have been held to a pattern, so that nothing outside the folder can be asked for. */
export async function readAsset(
  name:
    | `${"viewer" | "site"}.${"js" | "css"}`
    | "published.js"
    | `${"examples" | "served" | "published"}/${string}`,
): Promise<string> {
  try {
    return await readFile(new URL(name, FOLDER), "utf8");
  } catch (cause) {
    throw new TurnlogError(`The viewer's file ${name} is missing.`, {
      nextStep: "Install Turnlog again, or in a clone use npm start, which builds it.",
      cause,
    });
  }
}
