import { countOf, TABLE_LIMIT } from "@turnlog/core";
import type { Document } from "yaml";
import { quoted } from "../problems/wording.ts";
import { type EntryParser, parseEntry, setAsideEntries, withEntries } from "./entries.ts";
import { nodeOf, type YamlNode } from "./nodes.ts";
import { sectionWithMoreThan } from "./outline.ts";
import { parseYaml } from "./parse.ts";
import { withoutMalformedEntries } from "./recover.ts";
import type { SyntaxProblem } from "./syntax-errors.ts";

/** A file as far as it can be parsed. It is plain data that depends on the text alone, so it can be kept. */
export interface Syntax<Root = YamlNode | null> {
  readonly documents: readonly Root[];
  readonly errors: readonly SyntaxProblem[];
  /** The keys that may stand in the lines that were skipped. */
  readonly skipped: readonly string[] | "anything";
}

export function syntaxOf(text: string, entryParser: EntryParser = parseEntry): Syntax {
  const overfull = overfullTableIn(text);
  if (overfull) return unreadable(overfull);
  const { rest, runs } = setAsideEntries(text, entryParser);
  const syntax = syntaxAtOnce(rest);
  if (syntax.documents.length === 0 || withEntries(syntax.documents, runs)) return syntax;
  return syntaxAtOnce(text);
}

/** The same, with no entry parsed apart. */
export function syntaxAtOnce(text: string): Syntax {
  const { documents, errors, skipped } = soundDocumentsIn(text);
  return { documents: documents.map(({ contents }) => nodeOf(contents, text)), errors, skipped };
}

export function soundDocumentsIn(text: string): Syntax<Document.Parsed> {
  const whole = parseYaml(text);
  if (whole.kind === "parsed") return { documents: whole.documents, errors: [], skipped: [] };
  const recovered = whole.kind === "malformed" ? withoutMalformedEntries(text) : undefined;
  const rest = recovered && parseYaml(recovered.text);
  if (recovered === undefined || rest?.kind !== "parsed") return unreadable(whole.problem);
  return { documents: rest.documents, errors: recovered.errors, skipped: recovered.skipped };
}

function unreadable(problem: SyntaxProblem): Syntax<never> {
  return { documents: [], errors: [problem], skipped: "anything" };
}

/** The merged content is held to this limit too, but parsing so many entries to get there takes seconds. */
function overfullTableIn(text: string): SyntaxProblem | undefined {
  const offset = sectionWithMoreThan(TABLE_LIMIT, text)?.offset;
  if (offset === undefined) return undefined;
  const key = quoted(text.slice(offset, text.indexOf(":", offset)));
  const limit = countOf(TABLE_LIMIT, "entry", "entries");
  return { offset, message: `${key} can have at most ${limit}, and this one has more.` };
}
