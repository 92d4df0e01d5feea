import { useEffect, useRef, useState } from "preact/hooks";

/** By path. Those of a folder begin with its name. */
export type GivenFiles = ReadonlyMap<string, File>;

export function pickedFiles(input: HTMLInputElement): GivenFiles {
  const files = new Map([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
  // Otherwise picking the same file again, once it is mended, would not count as a change.
  input.value = "";
  return files;
}

/** Takes what is dropped anywhere that has no use of its own for it. Returns whether something hovers there. */
export function useDrop(onDrop: (files: Promise<GivenFiles>) => void): boolean {
  const [isHovering, setHovering] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      const { dataTransfer, type, defaultPrevented } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      setHovering(type === "dragover" && !defaultPrevented);
      if (defaultPrevented) return;
      event.preventDefault();
      if (type === "drop") latest.current(filesIn([...dataTransfer.items]));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isHovering;
}

async function filesIn(items: readonly DataTransferItem[]): Promise<GivenFiles> {
  const files = new Map<string, File>();
  // An item can be read only during its event.
  for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const)) {
    if (entry?.isDirectory) await addAll(entry, files);
    else if (file) files.set(file.name, file);
  }
  return files;
}

async function addAll(entry: FileSystemEntry, files: Map<string, File>): Promise<void> {
  if (isFile(entry))
    files.set(
      entry.fullPath.slice(1),
      await new Promise<File>((resolve, reject) => entry.file(resolve, reject)),
    );
  if (!isFolder(entry) || entry.name.startsWith(".")) return;
  const reader = entry.createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await next(); some.length > 0; some = await next())
    await Promise.all(some.map((each) => addAll(each, files)));
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}
