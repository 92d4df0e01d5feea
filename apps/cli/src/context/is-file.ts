import { existsSync, statSync } from "node:fs";

/** Anything but a folder counts, such as a pipe. */
export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}
