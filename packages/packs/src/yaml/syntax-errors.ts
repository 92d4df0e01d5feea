/** The YAML parser says which rule of its grammar broke. This says which slip was made, and points at it. */
import { type Document, isScalar, visit, type YAMLError } from "yaml";
import { quoted } from "../problems/wording.ts";
import { HASH_ADVICE } from "./cut-text.ts";

export interface SyntaxProblem {
  readonly offset: number;
  readonly message: string;
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}", '"': '"', "'": "'" };
const MISALIGNED = "This line does not line up. Keys that belong together must start in the same column.";
const IN_QUOTES = "If it is text, put all of it in double quotes.";
const LONGEST_EXAMPLE = 100;

export function explainSyntaxError(error: YAMLError, document: Document, text: string): SyntaxProblem {
  const problem = slipBehind(error, document, text);
  const line = lineAt(text, problem.offset);
  const closer = CLOSERS[text.charAt(problem.offset)];
  // A key that has lost its colon is noticed only at the line under it.
  const above = problem.message === MISALIGNED ? lineAt(text, Math.max(0, line.start - 1)) : line;
  const hash = hashThatHides(":", above) ?? (closer ? hashThatHides(closer, line) : undefined);
  return hash === undefined ? problem : { offset: hash, message: HASH_ADVICE };
}

/** The offset of a comment that holds the mark which its line lacks. */
function hashThatHides(mark: string, { first, words }: Line): number | undefined {
  const space = words.search(/ #[^\s#]/);
  const isCause = space >= 0 && words.indexOf(mark) > space && !/["'#]/.test(words.slice(0, space));
  return isCause ? first + space + 1 : undefined;
}

function slipBehind(error: YAMLError, document: Document, text: string): SyntaxProblem {
  const offset = Math.min(Math.max(0, error.pos[0]), text.length);
  const line = lineAt(text, offset);
  const at = (message: string, spot = offset): SyntaxProblem => ({ offset: spot, message });
  if (/^(Flow \w+ .*end with a|Missing closing)/.test(error.message)) return unclosed(document, text, offset);
  if (line.words.startsWith("```"))
    return at("This line only marks an example on a page. Delete it.", line.first);
  if (line.indent.includes("\t")) {
    const message = "Tabs cannot be used for indentation. Use spaces, two for each level, here and below.";
    return at(message, line.start + line.indent.indexOf("\t"));
  }
  switch (error.code) {
    case "BAD_INDENT":
      return at(MISALIGNED, line.first);
    case "BLOCK_AS_IMPLICIT_KEY":
      if (/:(\s|$)/.test(text.slice(offset, line.end))) return at(secondColon(line.words));
      // The next line is indented so far that it was read as the rest of this one.
      return at(MISALIGNED, line.end + Math.max(0, text.slice(line.end).search(/\S/)));
    case "BLOCK_IN_FLOW":
      return at('A comma is missing after this value. Or, if it is a name with ": " in it, it needs quotes.');
    case "BAD_DQ_ESCAPE":
      return at('Inside double quotes, "\\" has a special meaning. Write "/" in a path, or else "\\\\".');
    case "BAD_SCALAR_START":
      return at(`Text that starts with ${quoted(text.charAt(offset))} needs double quotes around it.`);
    case "KEY_OVER_1024_CHARS":
      return at("This is too long to be a key. Use a short name.");
  }
  if (error.message.startsWith("Implicit")) return at(missingColon(line.words), line.first);
  if (error.message.startsWith("Missing ,")) return at("A comma is missing before this.");
  if (error.message.startsWith("Unexpected ,")) return at("There is one comma too many here.");
  if (error.message.startsWith("Comments must")) return at('Put a space before the "#" of a comment.');
  if (offset === line.first && !/^[\]}]/.test(line.words)) return at(MISALIGNED);
  return at(`${quoted(text.slice(offset, line.end))} is not expected here. ${IN_QUOTES}`);
}

interface Line {
  readonly start: number;
  /** Where its words start. */
  readonly first: number;
  readonly end: number;
  readonly indent: string;
  readonly words: string;
}

function lineAt(text: string, offset: number): Line {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const [whole = "", indent = "", words = ""] = /^([ \t]*)([^\n]*)/.exec(text.slice(start)) ?? [];
  return { start, first: start + indent.length, end: start + whole.length, indent, words: words.trimEnd() };
}

/** The parser notices only much later, so this goes back to the bracket or quote that was opened. */
function unclosed(document: Document, text: string, noticedAt: number): SyntaxProblem {
  let offset = noticedAt;
  visit(document, {
    Value(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const closer = CLOSERS[text.charAt(start)];
      const opens = isScalar(node) || node.flow;
      const isOpen = closer && opens && (end - start < 2 || text.charAt(end - 1) !== closer);
      if (isOpen && start <= noticedAt) offset = start;
    },
  });
  const opener = text.charAt(offset);
  const closer = CLOSERS[opener];
  if (closer === undefined) return { offset, message: "A bracket or quote above this is not closed." };
  const message = `This ${opener} is not closed. End it with ${closer}, and indent any further lines of it.`;
  return { offset, message };
}

function secondColon(words: string): string {
  const rule = 'A name or text with ": " in it needs quotes';
  if (words.length > LONGEST_EXAMPLE || words.includes('"')) return `${rule} around it.`;
  const name = /^(.*?):( +\{.*)?$/.exec(words);
  if (name?.[1]?.includes(": ")) return `${rule}: "${name[1]}":`;
  const [, key, value = ""] = /^(.*?): +(.*)$/.exec(words) ?? [];
  if (/^\w+: +[\d.]+(,|$)/.test(value)) return `Keys on one line need braces: ${key}: {${value}}`;
  return `${rule}: ${key}: "${value}"`;
}

function missingColon(words: string): string {
  if (/^[^:]+:\S/.test(words)) return 'Put a space after the ":".';
  return 'This line has no ":". Write a key, then a colon and a space, then its value.';
}
