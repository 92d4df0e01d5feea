import { countOf, TurnlogError } from "@turnlog/core";

/** A spot in a pack's text. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of that line. */
  readonly source: string;
}

export interface PackProblem extends Place {
  readonly severity: "error" | "warning";
  readonly message: string;
}

/** Collects every problem of one run. */
export class Problems {
  readonly #found: PackProblem[] = [];

  error(place: Place, message: string): void {
    this.add("error", place, message);
  }

  add(severity: PackProblem["severity"], { file, line, column, source }: Place, message: string): void {
    this.#found.push({ severity, file, line, column, source, message });
  }

  get hasErrors(): boolean {
    return this.#found.some(({ severity }) => severity === "error");
  }

  /** In the order in which an author would meet them. */
  sorted(): PackProblem[] {
    return this.#found.toSorted(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }
}

export function startOf(file: string): Place {
  return { file, line: 1, column: 1, source: "" };
}

export function formatProblem({ file, line, column, severity, message, source }: PackProblem): string {
  const heading = `${file}:${line}:${column}: ${severity}: ${message}`;
  if (source.trim() === "") return heading;
  const gutter = " ".repeat(String(line).length);
  return `${heading}\n  ${line} | ${source}\n  ${gutter} | ${" ".repeat(column - 1)}^`;
}

export class PackError extends TurnlogError {
  override readonly name: string = "PackError";
  readonly problems: readonly PackProblem[];

  constructor(problems: readonly PackProblem[]) {
    const errors = problems.filter(({ severity }) => severity === "error");
    super(
      `The packs have ${countOf(errors.length, "error")}.\n\n${errors.map(formatProblem).join("\n\n")}\n`,
      {
        nextStep: "Nothing was changed. Fix the packs and try again.",
      },
    );
    this.problems = problems;
  }
}
