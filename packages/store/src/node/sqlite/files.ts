/** What the file system says about a store: who may use it, and whether it is still the same file. */
import {
  accessSync,
  type BigIntStats,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "@turnlog/core";
import { readOnly } from "./failures.ts";

/** A store can hold password hashes, and the secrets of running matches. SQLite gives its journal the same mode. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** Takes back the reading that a umask gives to everybody. Whoever may write was let in on purpose, and stays. */
export function makePrivate(path: string): void {
  const { mode } = statSync(path);
  if ((mode & 0o006) !== 0o004) return;
  try {
    chmodSync(path, mode & (mode & 0o020 ? 0o770 : 0o700));
  } catch {
    // It is somebody else's file, or its file system has no modes.
  }
}

/** Up to version 0.2.0 a store was in WAL mode, which keeps the latest commits in this second file. */
export function hasWalFile(path: string): boolean {
  return existsSync(`${realpathSync(path)}-wal`);
}

/** Throws for a folder that may not be looked into, where a store would otherwise pass for an empty one. */
export function isThere(path: string): boolean {
  try {
    statSync(path);
    return true;
  } catch (error) {
    if (codeOf(error) === "EACCES") throw error;
    return false;
  }
}

export function inodeAt(path: string): bigint | undefined {
  return statsOf(path)?.ino;
}

/** Differs once the file has been written to or replaced. */
export function versionOf(path: string): string {
  const stats = statsOf(path);
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`;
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
