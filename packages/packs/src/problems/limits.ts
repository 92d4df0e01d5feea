export const PACK_MEBIBYTES = 32;
export const PACK_BYTES = PACK_MEBIBYTES * 1024 * 1024;
export const PACK_FILES = 2000;

/** Of values in a file, of folders in a pack, and of packs that extend one another. */
export const NESTING = 32;

/** The YAML parser keeps some 200 bytes for each token of a file, so more would exhaust Node's memory. */
export const FILE_TOKENS = 8_000_000;

/** Of one list with all that it holds: some 50,000 items, where no game has a use for more than a few thousand. */
export const LIST_TOKENS = 250_000;

/** Of one text. The longest that has a use is a backdrop written inline, but for a tune, which has its own limit. */
export const TEXT_MEBIBYTES = 1;

/** A zip also holds what is not read, such as hidden files and the notes that macOS adds for each file. */
export const ZIP_ENTRIES = 20_000;
/** Of all that is read from one zip, which may hold several packs. */
export const ZIP_INFLATED_MEBIBYTES = 64;
export const BUNDLE_PACKS = 256;
