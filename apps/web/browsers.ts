/** The browsers for the tests and the benchmark. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser as Chromium, chromium } from "playwright-core";
import type { Browser as Puppet } from "puppeteer-core";

interface Installed<Browser> {
  /** Its variable, such as `TURNLOG_CHROMIUM`, or else the first on the PATH. */
  readonly path: string | undefined;
  launch(): Promise<Browser>;
}

/** Chromium heeds only the last such list, so this one also has what we need of Playwright's own. */
const UNWANTED_FEATURES = [
  // These start two renderers for each new window, which took half the time of opening one.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "SpareRendererForSitePerProcess"],
  ...["InitialWebUI", "PreloadTopChromeWebUI"],
  // These reach for the network.
  ...["AimEnabled", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter"],
  ...["NetworkTimeServiceQuerying", "OptimizationHints", "Translate"],
  // These make navigation less predictable.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
];

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

export const CHROMIUM: Installed<Chromium> = find(
  "Chromium",
  ["chromium", "chromium-browser", "google-chrome"],
  (executablePath) => chromium.launch({ executablePath, args: CHROMIUM_FLAGS }),
);

/** With a profile that outlasts it, and under Puppeteer, which gives out its process. */
export async function launchChromiumIn(userDataDir: string): Promise<Puppet> {
  const { launch } = await import("puppeteer-core");
  // Playwright leaves the sandbox off too, since containers do not allow it.
  const args = [...CHROMIUM_FLAGS, "--no-sandbox"];
  return launch({ executablePath: CHROMIUM.path, userDataDir, args, timeout: 120_000 });
}

/** Playwright needs a Firefox of its own making, and Puppeteer drives the stock one. It looks up no host names. */
export const FIREFOX: Installed<Puppet> = find(
  "Firefox",
  ["firefox-esr", "firefox"],
  async (executablePath) => {
    const { launch } = await import("puppeteer-core");
    return launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox: { "network.dns.disabled": true },
    });
  },
);

function find<Browser>(
  name: string,
  commands: readonly string[],
  launch: (path: string) => Promise<Browser>,
): Installed<Browser> {
  const variable = `TURNLOG_${name.toUpperCase()}`;
  const path =
    process.env[variable] ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => commands.map((command) => join(folder, command)))
      .find(existsSync);
  return {
    path,
    launch() {
      if (!path) throw new Error(`No ${name} was found. Put one on the PATH, or set ${variable}.`);
      return launch(path);
    },
  };
}
