/** Which files belong in a draft, and how much it can hold. */
import { countOf, TurnlogError } from "@turnlog/core";
import { isHidden, leadsOutside, PACK_BYTES, refusalOf, stepsOf } from "@turnlog/packs";
import { isTextFile, isYamlFile } from "../draft/draft-file.ts";

/** Pictures that no sprite names count for nothing in a pack, but the page must hold them all the same. */
const DRAFT_BYTES = 2 * PACK_BYTES;

interface Sized {
  readonly path: string;
  readonly size: number;
}

export function isPicture(path: string): boolean {
  return /\.(png|svg|jpe?g|gif|webp|bmp)$/i.test(path);
}

export function isSound(path: string): boolean {
  return /\.(ogg|oga|opus|mp3|wav|m4a)$/i.test(path);
}

export function isAssetFile(path: string): boolean {
  return isPicture(path) || isSound(path);
}

/** Anything else in a pack's folder is left alone. */
export function isDraftFile(path: string): boolean {
  return (isTextFile(path) || isAssetFile(path)) && !isHidden(stepsOf(path));
}

/** It needs only the sizes, so a file that is too large is refused before it is read. */
export function checkLimits(files: readonly Sized[]): void {
  const sizeOf = (some: readonly Sized[]): number => some.reduce((sum, { size }) => sum + size, 0);
  const refusal =
    refusalOf({
      bytes: sizeOf(files.filter(({ path }) => isYamlFile(path))),
      files: files.length,
      folders: 0,
    }) ??
    (sizeOf(files) > DRAFT_BYTES &&
      `The studio holds at most ${DRAFT_BYTES / 1024 ** 2} MiB of text, pictures and sounds.`);
  if (!refusal) return;
  const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
  const size = countOf(Math.ceil(largest.size / 1024), "KiB", "KiB");
  throw new TurnlogError(refusal, { nextStep: `The largest file is ${largest.path}, at ${size}.` });
}

/** Why a file cannot have this path on every system, if so. */
export function pathProblem(path: string): string | undefined {
  if (/[\p{Cc}\\:*?"<>|]/u.test(path)) return 'A name cannot have any of \\ : * ? " < > |.';
  if (leadsOutside(path) || stepsOf(path).join("/") !== path)
    return "The file must be inside the pack's folder.";
  if (isHidden(stepsOf(path))) return "A name cannot start with a dot.";
  return isDraftFile(path)
    ? undefined
    : "The name must end in .yaml, .md or .txt, or be that of a picture or a sound.";
}

/** The folder that holds all of these, which most tools put around what they zip. It ends in "/", or is empty. */
export function topFolderOf([first = "", ...others]: readonly string[]): string {
  const folders = first.split("/").slice(0, -1);
  const candidates = folders.map((_, depth) => `${folders.slice(0, depth + 1).join("/")}/`);
  return candidates.findLast((folder) => others.every((path) => path.startsWith(folder))) ?? "";
}
