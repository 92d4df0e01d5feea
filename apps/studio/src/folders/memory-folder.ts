import { differences, type Folder, type StoredFile } from "./folder.ts";

/** Lasts as long as the page. It stands in where the browser keeps nothing. */
export function memoryFolder(first: ReadonlyMap<string, Uint8Array>): Folder {
  const files = new Map<string, StoredFile>(
    [...first].map(([path, bytes]) => [path, { bytes, version: "0" }]),
  );
  const listeners = new Set<() => void>();
  let writes = 0;
  return {
    read: async (known) => differences(known, files),
    async write(path, bytes, basedOn) {
      const theirs = files.get(path);
      if (theirs?.version !== basedOn) return { kind: "changed", theirs };
      if (bytes) files.set(path, { bytes, version: String(++writes) });
      else files.delete(path);
      for (const listener of listeners) listener();
      return { kind: "written", version: files.get(path)?.version };
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
