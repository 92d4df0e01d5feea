/** The browser for the tests and the benchmark. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const STAY_OFFLINE = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** `TURNLOG_CHROMIUM`, or else the first on the PATH. */
export const chromiumPath: string | undefined =
  process.env.TURNLOG_CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error("No Chromium was found. Put one on the PATH, or set TURNLOG_CHROMIUM.");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", ...STAY_OFFLINE] });
}
