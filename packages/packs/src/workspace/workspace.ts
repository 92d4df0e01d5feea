/** All that the loader knows of the world. The disk is one workspace, and files held in memory are another. */

import type { PackFiles } from "../files/files.ts";
import type { Problems } from "../problems/problems.ts";
import type { SyntaxCache } from "../yaml/syntax-cache.ts";

/** A file that has been found, and is read only if its size allows. */
export interface FoundFile {
  readonly size: number;
  read(): Uint8Array;
}

/** Files and folders, by absolute path. */
export interface FileTree {
  has(path: string): boolean;
  /** Of a path that it has. */
  isFolder(path: string): boolean;
  /** Of a path that it has: the same for every way to that file or folder. */
  identityOf(path: string): string;
  /** Sorted. Nothing if the folder cannot be listed. */
  namesIn(folder: string): string[];
  /** `root` is a folder, or a pack of one file under any name. Past a limit, nothing is read. */
  readPackFiles(root: string, problems: Problems): PackFiles;
  /** A file that the pack in `folder` names, such as a sprite. It is "outside" if a link leads out of the folder. */
  findFile(path: string, folder: string): FoundFile | "outside" | "not-a-file" | undefined;
}

export interface Workspace {
  readonly files: FileTree;
  /** Where a reference starts from, and the path that a problem shows. */
  readonly currentFolder: string;
  /** Holds a folder for each pack that comes with Turnlog. */
  readonly bundledFolder: string;
  /** Outlives a load, so that the next one parses only what has changed. */
  readonly syntax: SyntaxCache;
  /** Of a path that `files` has. */
  isZipAt(path: string): boolean;
  /** SHA-256, in hex, of the parts end to end. Start-up waits for it, so each platform brings its fastest. */
  hash(parts: readonly (string | Uint8Array)[]): string;
}
