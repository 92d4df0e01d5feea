/** A file's entries as its indentation alone shows them, which takes no parser and survives its errors. */

/** A top-level key, or a key directly under one. */
export interface Heading {
  readonly offset: number;
  readonly isTop: boolean;
}

const LONGEST_HEADING = 200;
const OPENS_SECTION = /^[^#:]+: *(&\S+ *)?(#.*)?\s*$/;

export function* outlineOf(text: string): Generator<Heading> {
  let entryIndent: number | "unknown" | "none" = "none";
  for (let [offset, end] = [0, 0]; offset < text.length; offset = end + 1) {
    end = text.indexOf("\n", offset);
    if (end < 0) end = text.length;
    let indent = 0;
    while (text[offset + indent] === " ") indent++;
    // Most lines lie within an entry.
    if (typeof entryIndent === "number" && indent > entryIndent) continue;
    const line = text.slice(offset, end);
    if (/^\s*(#|$)/.test(line)) continue;
    if (/[\t\]}]/.test(line.charAt(indent)) || line.startsWith("- ", indent)) {
      if (entryIndent === "unknown") entryIndent = "none";
    } else if (indent === 0) {
      yield { offset, isTop: true };
      entryIndent = line.length < LONGEST_HEADING && OPENS_SECTION.test(line) ? "unknown" : "none";
    } else if (entryIndent === "unknown" || entryIndent === indent) {
      yield { offset, isTop: false };
      entryIndent = indent;
    }
  }
}

/** The first top-level key with more than `most` entries under it. */
export function sectionWithMoreThan(most: number, text: string): Heading | undefined {
  // Every entry has a colon, and these are far quicker to count.
  if (text.split(":", most + 1).length <= most) return undefined;
  let section: Heading | undefined;
  let entries = 0;
  for (const heading of outlineOf(text)) {
    if (heading.isTop) [section, entries] = [heading, 0];
    else if (++entries > most) return section;
  }
  return undefined;
}
