import { type Refusal, refuse } from "../failures/refusal.ts";

export const NAME_LIMIT = 40;

/** Counts code points: grapheme rules change between Unicode versions, and a log must verify on all. */
export function checkName(name: string): Refusal | undefined {
  if (name.trim() === "") return refuse("A name cannot be empty.");
  const length = [...name].length;
  return length > NAME_LIMIT
    ? refuse(`A name can have at most ${NAME_LIMIT} characters, and that one has ${length}.`)
    : undefined;
}

/** The stored form of an id, and the form in which answers are compared: `Vine Whip` is `vine-whip`. */
export function toId(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\s_-]+/g, "-");
}

/** The form in which loose ids are compared: `King's Rock`, `kings-rock` and `KINGSROCK` are one. */
export function toLooseId(text: string): string {
  return toGameId(text).replace(/[-'’.:]/g, "");
}

/** Fills each `{placeholder}` that `values` names, in one pass, so that a value is never read as a template. */
export function fillTemplate(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, key: string) =>
    Object.hasOwn(values, key) ? (values[key] ?? whole) : whole,
  );
}

/** `a`, `a or b`, `a, b or c`. */
export function listWords(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** `1 win`, `12,000 wins`. */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? singular : plural}`;
}

/** As `toId`, and without accents, so that `Pokémon` names the game `pokemon`. */
export function toGameId(text: string): string {
  return toId(text.normalize("NFD").replace(/\p{M}/gu, ""));
}

/** Control characters, and those that reorder or break a line behind the reader's back. For `replace` only. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Only none or all, but for a sum's rounding error, reads as 0% or 100%. */
export function percent(rate: number, decimals = 1): string {
  const least = 10 ** -decimals;
  const isWhole = Math.abs(rate - Math.round(rate)) < 1e-12;
  return `${(isWhole ? rate * 100 : Math.min(100 - least, Math.max(least, rate * 100))).toFixed(decimals)}%`;
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number, decimals = 1): string {
  const size = Math.abs(100 * change).toFixed(decimals);
  return Number(size) === 0 ? size : `${change < 0 ? "-" : "+"}${size}`;
}

/** Goes by the usual sound of a word's start: `an Onix`, `a Unicorn`, `an 80% chance`. */
export function withArticle(words: string): string {
  const startsWithVowel = /^((?!eu|u-|uni|us[eu]|ut[io]|one\b)[aeiou]|8|1[18](?!\d))/i.test(
    words.normalize("NFD"),
  );
  return `${startsWithVowel ? "an" : "a"} ${words}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
