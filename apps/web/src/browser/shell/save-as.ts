/** Safari reads the file only once the player has agreed to the download. */
const KEEP_MILLISECONDS = 60_000;

/** Hands the browser a file to download. */
export function saveAs(name: string, type: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
