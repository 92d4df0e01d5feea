import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { FILE_TOKENS, NESTING } from "../limits.ts";
import { explainSyntaxError, type SyntaxProblem } from "./syntax-errors.ts";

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
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (tokens.at(-1)?.type === "error") break;
    if (parser.stack.length > NESTING && parser.stack.filter(CST.isCollection).length > NESTING) {
      return pastLimit(offset, `Values can be nested at most ${NESTING} deep. Is a bracket left open?`);
    }
    if (++count > FILE_TOKENS) {
      return pastLimit(offset, "This file has too many values to read at once. Split it into several files.");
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

function pastLimit(offset: number, message: string): Parsed {
  return { kind: "past-limit", problem: { offset, message } };
}
