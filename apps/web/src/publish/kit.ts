/**
 * Reads a built file that a published page is made of: `published.js`, `published.css`, or one under `published/`.
 * On a disk they are in a `dist` folder, and in the studio they come from a zip.
 */
export type Kit = (name: string) => Promise<Uint8Array>;

/** What the build says of a kit's scripts. Each list has all that its first script imports. */
export interface Scripts {
  readonly page: readonly string[];
  readonly games: Readonly<Record<string, readonly string[]>>;
  /** The rest, which only the studio loads. */
  readonly studio: readonly string[];
}

export async function textIn(kit: Kit, name: string): Promise<string> {
  return new TextDecoder().decode(await kit(name));
}
