import unhomoglyph from "unhomoglyph";

export function tidyName(name: string): string {
  return name
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();
}

/** `Ash`, `ASH` and `Ａｓｈ` are one name. */
export function nameKey(name: string): string {
  return tidyName(name).normalize("NFKC").toUpperCase().toLowerCase();
}

/** The skeleton of Unicode's security standard, UTS 39. */
function skeletonOf(text: string): string {
  return unhomoglyph(text.normalize("NFD")).normalize("NFD");
}

/**
 * Two names that share one of these could be taken for each other. There are two because case changes what a letter
 * resembles: `I` looks like `l`, and `i` does not.
 */
export function looksOf(name: string): string[] {
  return [skeletonOf(name.normalize("NFKC")), name].map((each) => skeletonOf(nameKey(each)));
}

/** What the site's bot is called in a match, with no `bot` its usual one. */
export function botName(bot?: string): string {
  return bot === undefined ? "Bot" : `Bot (${bot})`;
}

/** What it is challenged as in Showdown's protocol. */
export function protocolNameOf(bot: string): string {
  return `turnlog-${bot}`;
}
