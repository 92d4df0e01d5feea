import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { DATAPACKS } from "../datapacks.ts";
import { isInside } from "../problems/spot.ts";
import type { FileTree, Workspace } from "../workspace/workspace.ts";
import { SyntaxCache } from "../yaml/syntax-cache.ts";
import { isZipAt } from "./file-kind.ts";
import { SyntaxFiles } from "./syntax-files.ts";
import { readPackFiles } from "./walk.ts";

export const BUNDLED_FOLDER: string = fileURLToPath(DATAPACKS);
/** Where the executable's scripts are, once this file is one of them. */
export const BUNDLE_FOLDER: string = fileURLToPath(new URL(".", import.meta.url));

const files: FileTree = {
  has: existsSync,
  isFolder: (path) => statSync(path).isDirectory(),
  identityOf(path) {
    const stats = statSync(path);
    // A pipe from the shell has no real path. It is refused when it is read.
    return stats.isFile() || stats.isDirectory() ? realpathSync(path) : path;
  },
  namesIn,
  readPackFiles,
  findFile(path, folder) {
    if (!existsSync(path)) return undefined;
    if (!isInside(realpathSync(folder), realpathSync(path))) return "outside";
    const stats = statSync(path);
    return stats.isFile() ? { size: stats.size, read: () => readFileSync(path) } : "not-a-file";
  },
};

export const DISK: Workspace = {
  files,
  get currentFolder() {
    return process.cwd();
  },
  bundledFolder: BUNDLED_FOLDER,
  syntax: new SyntaxCache(new SyntaxFiles(BUNDLE_FOLDER, envPaths("turnlog", { suffix: "" }).cache)),
  isZipAt,
  hash(parts) {
    const hash = createHash("sha256");
    for (const part of parts) hash.update(part);
    return hash.digest("hex");
  },
};

/** What a folder holds, or nothing if it cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
