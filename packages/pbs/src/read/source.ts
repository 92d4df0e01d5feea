import type { FoundFile } from "@turnlog/packs";

/** Where a game's files are read from: a disk, a zip, or what was dropped on a page. */
export interface Source {
  /** Sorted. A disk throws if there is no such folder. */
  namesIn(folder: string): string[];
  /** Nothing if it is not an ordinary file. */
  fileAt(path: string): FoundFile | undefined;
  join(folder: string, name: string): string;
  /** Empty for the top folder of a zip. */
  nameOf(folder: string): string;
}

/** By paths with "/" between their folders. The top folder is ".". */
export function sourceOf(files: ReadonlyMap<string, FoundFile>): Source {
  const folders = new Map<string, Set<string>>();
  for (const path of files.keys()) {
    path.split("/").reduce((folder, name) => {
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
      return join(folder, name);
    }, ".");
  }
  return {
    namesIn: (folder) => [...(folders.get(folder) ?? [])].sort(),
    fileAt: (path) => files.get(path),
    join,
    nameOf: (folder) => (folder === "." ? "" : folder.slice(folder.lastIndexOf("/") + 1)),
  };
}

function join(folder: string, name: string): string {
  if (name === "..") return folder.includes("/") ? folder.slice(0, folder.lastIndexOf("/")) : ".";
  return folder === "." ? name : `${folder}/${name}`;
}
