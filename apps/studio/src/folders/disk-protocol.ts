/** What the page and `turnlog studio` agree on. */

/** The pack's own files, or those of the packs on the disk that it extends, which are only read. */
export const PARTS = ["own", "extended"] as const;
export type Part = (typeof PARTS)[number];

export interface ServedPack {
  /** Its whole path. Each request names it, since the next studio on this port may be for another pack. */
  readonly path: string;
  /** As `WorkshopSetup` has them. */
  readonly folder: string;
  readonly file?: string | undefined;
}

export interface SentFile {
  readonly base64: string;
  readonly version: string;
}

export type SentOutcome =
  | { readonly kind: "written"; readonly version?: string | undefined }
  | { readonly kind: "changed"; readonly theirs?: SentFile | undefined };

/** Each has no file if that is gone. */
export type SentFiles = readonly { readonly path: string; readonly file?: SentFile | undefined }[];
