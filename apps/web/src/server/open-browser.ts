import open from "open";

/** Tries, and never fails: the caller has printed the address for when there is no browser to open. */
export async function openBrowser(address: string, env: NodeJS.ProcessEnv): Promise<void> {
  // With no display, the opener would start a text browser over the game.
  const headless =
    process.platform === "linux" &&
    !env.DISPLAY &&
    !env.WAYLAND_DISPLAY &&
    !env.WSL_DISTRO_NAME &&
    !env.BROWSER;
  if (headless || env.BROWSER === "none") return;
  const opener = await open(address).catch(() => undefined);
  opener?.on("error", () => undefined);
}
