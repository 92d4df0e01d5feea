import { countOf, TurnlogError, UNPRINTABLE } from "@turnlog/core";
import stringWidth from "string-width";
import type { PackProblem } from "./problems.ts";

const EXCERPT_LENGTH = 100;
const ERRORS_SHOWN = 20;

/** The line with the problem, and a caret under the spot. A long line is cut to the part around it. */
export function excerptOf({ line, column, source }: PackProblem): string[] {
  if (source.trim() === "") return [];
  const spot = column - 1;
  const start = Math.max(0, Math.min(spot - EXCERPT_LENGTH / 2, source.length - EXCERPT_LENGTH));
  const end = start + EXCERPT_LENGTH;
  const cut = start > 0 ? "…" : "";
  const before = visible(source.slice(start, spot));
  const after = visible(source.slice(spot, end)) + (end < source.length ? "…" : "");
  const gutter = " ".repeat(String(line).length);
  return [
    `  ${line} | ${cut}${before}${after}`,
    `  ${gutter} | ${" ".repeat(cut.length + stringWidth(before))}^`,
  ];
}

export function headingOf({ file, line, column, severity, message }: PackProblem): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`;
}

/** A tab is often the mistake itself. A cut may leave half of an emoji. */
function visible(text: string): string {
  return text
    .replaceAll("\t", "→")
    .replace(UNPRINTABLE, "\ufffd")
    .replace(/\p{Cs}/gu, "\ufffd");
}

export class PackError extends TurnlogError {
  override readonly name: string = "PackError";
  readonly problems: readonly PackProblem[];
  /** The paths at which a change might mend them, for `fingerprintOf`. */
  readonly sources: readonly string[];

  constructor(problems: readonly PackProblem[], sources: readonly string[] = []) {
    const errors = problems.filter(({ severity }) => severity === "error");
    const shown = errors
      .slice(0, ERRORS_SHOWN)
      .map((each) => [headingOf(each), ...excerptOf(each)].join("\n"));
    const rest =
      errors.length > shown.length ? " To see them all, give the packs to `turnlog pack check`." : "";
    super(`The packs have ${countOf(errors.length, "error")}.\n\n${shown.join("\n\n")}\n`, {
      nextStep: `Nothing was changed. Fix the packs and try again.${rest}`,
    });
    this.problems = problems;
    this.sources = sources;
  }
}
