import type { Change } from "../draft/draft.ts";
import { DraftFile, isTextFile } from "../draft/draft-file.ts";
import { isSame } from "./folder.ts";
import { mergeText } from "./merge-text.ts";

/** Nothing stands for no file. */
type Versions = Readonly<Record<"base" | "mine" | "theirs", Uint8Array | undefined>>;

/** What makes `mine` hold their work too. An edit outweighs a removal, and of two pictures both are kept. */
export function mergeFile(
  path: string,
  { base, mine, theirs }: Versions,
  isTaken: (path: string) => boolean,
): Change[] {
  if (isSame(mine, theirs) || isSame(base, theirs)) return [];
  if (theirs === undefined) return isSame(mine, base) ? [{ kind: "remove", path }] : [];
  if (mine === undefined || isSame(mine, base)) return [{ kind: "put", path, content: theirs }];
  if (!isTextFile(path)) return [{ kind: "put", path: freePathBeside(path, isTaken), content: theirs }];
  const textOf = (bytes: Uint8Array | undefined): string => DraftFile.of(bytes ?? "").text;
  return [{ kind: "put", path, content: mergeText(textOf(base), textOf(mine), textOf(theirs)) }];
}

/** `cat.png` gives `cat-2.png`, or the next that is free. */
export function freePathBeside(path: string, isTaken: (path: string) => boolean): string {
  for (let count = 2; ; count++) {
    const other = path.replace(/(\.\w+)?$/, `-${count}$1`);
    if (!isTaken(other)) return other;
  }
}
