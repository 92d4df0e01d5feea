/** What the file system says about a store: whether it may be written, and whether it is still the same. */
import { accessSync, type BigIntStats, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { readOnly } from "./failures.ts";

/** While a store is open, its latest commits are in `log`, and the processes that share it meet in `index`. */
export function sideFilesOf(path: string): { readonly log: string; readonly index: string } {
  const real = existsSync(path) ? realpathSync(path) : path;
  return { log: `${real}-wal`, index: `${real}-shm` };
}

/** True if no process has the store open, and none has left commits beside it. */
export function isAtRest(path: string): boolean {
  const { log, index } = sideFilesOf(path);
  const size = statsOf(log)?.size;
  return size === undefined || (size === 0n && !existsSync(index));
}

/** Returns a check for whether any of an open store's files has since been deleted, moved or replaced. */
export function watchIdentity(path: string): () => boolean {
  const { log, index } = sideFilesOf(path);
  // The log may be empty, and on FAT an empty file has no lasting number.
  const sideFiles = (): string => `${statsOf(index)?.ino} ${existsSync(log)}`;
  const [file, beside] = [statsOf(path)?.ino, existsSync(log) ? sideFiles() : undefined];
  return () => statsOf(path)?.ino !== file || (beside !== undefined && sideFiles() !== beside);
}

/** Returns a check for whether anybody has since opened or changed a store that is at rest. */
export function watchRest(path: string): () => boolean {
  const stamp = (): string => {
    const stats = statsOf(path);
    return `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
  };
  const before = stamp();
  return () => !isAtRest(path) || stamp() !== before;
}

export function assertWritable(path: string): void {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (!(nearest === path ? isWritable(path) : mayWrite(nearest))) throw readOnly(path);
}

/** SQLite writes beside the file too. */
export function isWritable(path: string): boolean {
  return mayWrite(path) && mayWrite(dirname(realpathSync(path)));
}

/** What has no write bit counts as read-only even for root, who could override it. */
function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    const stats = statSync(path);
    // Windows marks folders such as Documents read-only to give them an icon, and lets anyone write in them.
    return (stats.mode & 0o222) !== 0 || (process.platform === "win32" && stats.isDirectory());
  } catch {
    return false;
  }
}

function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
