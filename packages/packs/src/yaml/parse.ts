import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { FILE_TOKENS, LIST_TOKENS, NESTING, TEXT_MEBIBYTES } from "../problems/limits.ts";
import { explainSyntaxError, type SyntaxProblem } from "./syntax-errors.ts";

// Counting reads the file a second time, so it waits until a list that is too long would have been refused.
const TOKENS_BEFORE_COUNTING = 2 * LIST_TOKENS;
/** The lexer adds these tokens, which stand for no text. */
const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

export type Parsed =
  | { readonly kind: "parsed"; readonly documents: readonly Document.Parsed[] }
  | { readonly kind: "malformed" | "past-limit"; readonly problem: SyntaxProblem };

/**
 * Every scalar stays text, for the schema to give it a type. Only the first error is kept, since the parser's
 * later ones mostly follow from it. The parser is fed token by token so that it can be stopped at a limit.
 */
export function parseYaml(text: string): Parsed {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  let list: { readonly token: CST.Token; readonly since: number } | undefined;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    if (lexeme.length > TEXT_MEBIBYTES * 1024 ** 2 && !/^(#|["']?data:audio\/)/.test(lexeme)) {
      return pastLimit(
        offset,
        `This is read as one text of over ${TEXT_MEBIBYTES} MiB, which is too long for a pack.`,
      );
    }
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (tokens.at(-1)?.type === "error") break;
    if (parser.stack.length > NESTING && parser.stack.filter(CST.isCollection).length > NESTING) {
      // Slips in separate entries can seem to nest, so the entries are worth reading one by one.
      const message = `Values can be nested at most ${NESTING} deep. Is a bracket left open?`;
      return { kind: "malformed", problem: { offset, message } };
    }
    const outermost = parser.stack.find(isList);
    if (outermost !== list?.token) list = outermost && { token: outermost, since: count };
    if (list && count - list.since > LIST_TOKENS) {
      return pastLimit(list.token.offset, "This list has too many values for a pack. Shorten it.");
    }
    const overflow = ++count === TOKENS_BEFORE_COUNTING ? offsetPastTokenLimit(text) : undefined;
    if (overflow !== undefined) {
      return pastLimit(
        overflow,
        "This file has too many values to read at once. Split it into several files.",
      );
    }
  }
  tokens.push(...parser.end());
  // The composer's own check for duplicate keys takes quadratic time.
  const documents = [...new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokens, true)];
  for (const document of documents) {
    const [first] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (first) return { kind: "malformed", problem: explainSyntaxError(first, document, text) };
  }
  return { kind: "parsed", documents };
}

function isList(token: CST.Token): boolean {
  return token.type === "block-seq" || (token.type === "flow-collection" && token.start.source === "[");
}

/** The lexer alone keeps nothing, so a file that is too long is found out before it fills the memory. */
function offsetPastTokenLimit(text: string): number | undefined {
  let [count, offset] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > FILE_TOKENS) return offset;
    if (!MARKERS.includes(lexeme)) offset += lexeme.length;
  }
  return undefined;
}

function pastLimit(offset: number, message: string): Parsed {
  return { kind: "past-limit", problem: { offset, message } };
}
