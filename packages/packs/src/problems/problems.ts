import { toLooseId } from "@turnlog/core";
import { relative } from "#path";
import { type FilePosition, isInside, type Spot } from "./spot.ts";
import { Speller } from "./suggest.ts";

export interface PackProblem extends FilePosition {
  readonly severity: "error" | "warning";
  readonly message: string;
}

/** All that problems need of a workspace. */
interface Viewpoint {
  readonly currentFolder: string;
}

/** From the current folder, if it lies there. */
export function shownPath({ currentFolder }: Viewpoint, path: string): string {
  return isInside(currentFolder, path) ? relative(currentFolder, path) || "." : path;
}

/** What could not be read. Nothing is reported as missing that may well be written there. */
export class Gaps {
  readonly #keys = new Set<string>();
  #anything = false;
  #count = 0;

  /** Some lines were skipped, in which these keys appear. */
  addKeys(keys: Iterable<string>): void {
    this.#count++;
    for (const key of keys) this.#keys.add(toLooseId(key));
  }

  /** A whole file, table or pack was skipped. */
  addAnything(): void {
    this.#count++;
    this.#anything = true;
  }

  /** What a file's parser had to skip, which may be nothing. */
  add(skipped: readonly string[] | "anything"): void {
    if (skipped === "anything") this.addAnything();
    else if (skipped.length > 0) this.addKeys(skipped);
  }

  get exist(): boolean {
    return this.#count > 0;
  }

  get count(): number {
    return this.#count;
  }

  mayHold(key: string): boolean {
    return this.#anything || this.#keys.has(toLooseId(key));
  }
}

/** Collects every problem of one run. */
export class Problems {
  readonly gaps: Gaps = new Gaps();
  readonly speller: Speller = new Speller();
  readonly #found: PackProblem[] = [];
  readonly #blamed = new Set<Spot>();
  readonly #shownPaths = new Map<string, string>();
  readonly #workspace: Viewpoint;

  constructor(workspace: Viewpoint) {
    this.#workspace = workspace;
  }

  error(spot: Spot, message: string): void {
    this.add("error", spot, message);
  }

  /** An error after which something is left unread. */
  fatal(spot: Spot, message: string): void {
    this.error(spot, message);
    this.gaps.addAnything();
  }

  warning(spot: Spot, message: string): void {
    this.add("warning", spot, message);
  }

  add(severity: PackProblem["severity"], { source, offset }: Spot, message: string): void {
    this.#found.push({ severity, file: this.shownPath(source.path), ...source.positionOf(offset), message });
  }

  /** For a mistake in a key or value itself. An alias repeats it at each use, but there is only one to mend. */
  errorOnce(spot: Spot, message: () => string): void {
    if (!this.#blamed.has(spot)) this.error(spot, message());
    this.#blamed.add(spot);
  }

  warningOnce(spot: Spot, message: string): void {
    if (!this.#blamed.has(spot)) this.warning(spot, message);
    this.#blamed.add(spot);
  }

  shownPath(path: string): string {
    const shown = this.#shownPaths.get(path) ?? shownPath(this.#workspace, path);
    this.#shownPaths.set(path, shown);
    return shown;
  }

  /** `file:line:column`, for a message that names a second spot. */
  addressOf({ source, offset }: Spot): string {
    const { line, column } = source.positionOf(offset);
    return `${this.shownPath(source.path)}:${line}:${column}`;
  }

  /** It grows with each problem and each gap. */
  get reports(): number {
    return this.#found.length + this.gaps.count;
  }

  /** An empty list for the same workspace. */
  apart(): Problems {
    return new Problems(this.#workspace);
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
