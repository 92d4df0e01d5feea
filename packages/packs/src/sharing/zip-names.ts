/** The names inside a zip, which each system writes in its own way. */
import { isUtf8 } from "node:buffer";

/** The upper half of code page 437, in which Windows writes any name that fits it. */
const DOS_CHARACTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** macOS writes UTF-8 without saying so, and with each accent apart from its letter. */
export function decodeName(bytes: Buffer): string {
  const text = isUtf8(bytes)
    ? bytes.toString()
    : Array.from(bytes, (byte) => DOS_CHARACTERS[byte - 128] ?? String.fromCharCode(byte)).join("");
  return text.normalize("NFC").replaceAll("\\", "/");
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
