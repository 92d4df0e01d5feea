/** The names inside a zip, which each system writes in its own way. */
import { isUtf8 } from "node:buffer";
import yauzl from "yauzl";

const UTF8_FLAG = 0x800;

/**
 * A name is in UTF-8, or in a DOS code page and perhaps again in Unicode among the extra fields.
 * macOS writes UTF-8 without the flag that says so, and with each accent apart from its letter.
 */
export function nameOfEntry(name: Buffer, extra: Buffer): string {
  const flags = isUtf8(name) ? UTF8_FLAG : 0;
  return yauzl.getFileNameLowLevel(flags, name, extraFieldsIn(extra), false).normalize("NFC");
}

/** Some tools pad these with bytes that are no fields. The files are none the worse for it. */
function extraFieldsIn(extra: Buffer): yauzl.ExtraField[] {
  try {
    return yauzl.parseExtraFields(extra);
  } catch {
    return [];
  }
}

export function leadsOutside(name: string): boolean {
  return /^(\/|[a-z]:)/i.test(name) || name.split("/").includes("..");
}

export function stepsOf(name: string): string[] {
  return name.split("/").filter((step) => step !== "" && step !== ".");
}

/** What a folder's reader skips too, and the folder in which macOS keeps its notes on each file. */
export function isHidden(steps: readonly string[]): boolean {
  return steps.some((step) => step.startsWith(".") || step === "__MACOSX");
}

/** The order in which the same files would be read from a folder. */
export function inFolderOrder(a: readonly string[], b: readonly string[]): number {
  const parting = a.findIndex((step, depth) => step !== b[depth]);
  if (parting < 0) return a.length - b.length;
  return (a[parting] ?? "") < (b[parting] ?? "") ? -1 : 1;
}
