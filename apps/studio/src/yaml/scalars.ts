/** A number, a word or a text in YAML, with quotes only where they are needed or were chosen. */
import { printableJson } from "@turnlog/core";
import { NULL } from "@turnlog/packs";
import { isScalar, isSeq, parseDocument, type Scalar } from "yaml";

const WORDS = /^[\p{L}\d][\p{L}\d ./%'_-]*(?<! )$/u;
const UNSEEN = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u;
const OPPOSITES: readonly (readonly [string, string])[] = [
  ["yes", "no"],
  ["on", "off"],
];

export function scalarText(value: unknown, isInFlow: boolean, old?: Scalar): string {
  if (typeof value === "boolean") {
    const pair = OPPOSITES.find((words) => words.includes(old?.source?.toLowerCase() ?? ""));
    return pair?.[value ? 0 : 1] ?? String(value);
  }
  if (value === null) return "null";
  const text = String(value);
  const isQuoted = old?.type === "QUOTE_DOUBLE" || old?.type === "QUOTE_SINGLE";
  // Quotes that the old text needed were nobody's choice: it may only have been half typed.
  const keepsQuotes = isQuoted && canBePlain(old.source ?? "", isInFlow);
  if (!keepsQuotes && canBePlain(text, isInFlow)) return text;
  if (old?.type === "QUOTE_SINGLE" && !UNSEEN.test(text)) return `'${text.replaceAll("'", "''")}'`;
  return printableJson(text);
}

/** The header and the lines of a text that is written after `|`, if it can be. */
export function literalOf(text: string): { header: string; lines: string[] } | undefined {
  const lines = text.replace(/\n$/, "").split("\n");
  if (
    !/^\S/.test(text) ||
    !/\S/.test(lines.at(-1) ?? "") ||
    lines.some((line) => UNSEEN.test(line) || / $/.test(line))
  )
    return undefined;
  return { header: text.endsWith("\n") ? "|" : "|-", lines };
}

function canBePlain(text: string, isInFlow: boolean): boolean {
  if (NULL.test(text) || UNSEEN.test(text) || /^(<<$|---|\.\.\.|%)/.test(text)) return false;
  if (WORDS.test(text)) return true;
  const { contents, errors } = parseDocument(isInFlow ? `[${text}]` : `- ${text}`, { schema: "failsafe" });
  const [item] = isSeq(contents) ? contents.items : [];
  return errors.length === 0 && isScalar(item) && item.type === "PLAIN" && item.source === text;
}
