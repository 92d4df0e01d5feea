const MEBIBYTE = 1024 * 1024;
/** A UTF-16 unit takes at most this many bytes of UTF-8. */
const MOST_BYTES_PER_UNIT = 3;

export const LONG_LINE_BYTES = MEBIBYTE;
export const OVER_LONG_LINE = "this line is longer than the limit of 1 MiB";

/** The most that any line can have. Only content may come near it. */
export const LONGEST_LINE_BYTES = 64 * MEBIBYTE;
export const OVER_LONGEST_LINE = "this line is longer than the limit of 64 MiB";

/** Content is one line of a log, which also holds its hash. */
export const CONTENT_LIMIT_BYTES = LONGEST_LINE_BYTES - 128;

/** Whether it has more bytes than any line but content may. */
export function isLong(line: string): boolean {
  if (line.length * MOST_BYTES_PER_UNIT <= LONG_LINE_BYTES) return false;
  const text = line.trimEnd();
  return text.length > LONG_LINE_BYTES || new TextEncoder().encode(text).length > LONG_LINE_BYTES;
}

/** A reader holds a log's assets in memory. */
export const ALL_ASSETS_BYTES = 256 * MEBIBYTE;
export const OVER_ALL_ASSETS = "the log's assets come to more than the limit of 256 MiB";
