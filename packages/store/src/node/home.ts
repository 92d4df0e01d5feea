import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const FROM_HOME = process.platform === "win32" ? /^~($|[/\\])/ : /^~($|\/)/;

/**
 * Reads a leading `~` as the home folder, which a shell does not do inside quotes, after `=` or on Windows.
 * Version 0.1.0 made a real folder called `~`, so a file that exists only there is still found.
 */
export function expandHome(path: string): string {
  if (!FROM_HOME.test(path)) return path;
  const atHome = join(homedir(), path.slice(1));
  return existsSync(path) && !existsSync(atHome) ? path : atHome;
}
