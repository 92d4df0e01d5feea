export interface StoredFile {
  readonly bytes: Uint8Array;
  /** Differs whenever the bytes do. */
  readonly version: string;
}

/** A write is made only if the file is still the version that it was based on. Otherwise `theirs` is what it is now. */
export type WriteOutcome =
  | { readonly kind: "written"; readonly version: string | undefined }
  | { readonly kind: "changed"; readonly theirs: StoredFile | undefined };

/** Where a pack's files live. Others may change them at any time. Each failure is a `TurnlogError`. */
export interface Folder {
  /** The files that differ from these versions, by path. Nothing stands for one that is gone. */
  read(known: ReadonlyMap<string, string>): Promise<Map<string, StoredFile | undefined>>;
  /** With no bytes, it removes the file. A new file is based on no version. */
  write(path: string, bytes: Uint8Array | undefined, basedOn: string | undefined): Promise<WriteOutcome>;
  /** Tells when the files may have changed. Returns the function that ends it. */
  watch(listener: () => void): () => void;
}

/** An edit that its folder has not yet taken. Nothing stands for no file. */
export interface Unsaved {
  readonly path: string;
  /** What the folder held when the edit began. */
  readonly base: Uint8Array | undefined;
  /** The last write, which the folder may have taken without our hearing of it. */
  readonly sent: Uint8Array | undefined;
  readonly mine: Uint8Array | undefined;
}

/** Holds unsaved edits through a reload or a crash. */
export interface Journal {
  /** The write begins before this returns, so that it is made even if the page is closed next. */
  keep(edits: readonly Unsaved[]): Promise<void>;
  forget(path: string): Promise<void>;
  /** Hands over what earlier pages left, and forgets that once `take` has kept it anew. */
  recover(take: (edits: readonly Unsaved[]) => Promise<void>): Promise<void>;
}

export function isSame(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return (
    a === b || (a !== undefined && a.length === b?.length && a.every((byte, index) => byte === b[index]))
  );
}

/** What `read` gives of a folder that holds `now`. */
export function differences<File extends { readonly version: string }>(
  known: ReadonlyMap<string, string>,
  now: ReadonlyMap<string, File | undefined>,
): Map<string, File | undefined> {
  const paths = [...new Set([...known.keys(), ...now.keys()])];
  const changed = paths.filter((path) => known.get(path) !== now.get(path)?.version);
  return new Map(changed.map((path) => [path, now.get(path)]));
}
