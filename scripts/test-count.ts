import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Reporter, TestModule } from "vitest/node";

interface Count {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

export const ONE_FAILURE: Count = { passed: 0, failed: 1, skipped: 0 };

/** A file that fails to load, a failing hook and a test that never finished each count as a failure. */
function countIn(file: TestModule): Count {
  const states = [...file.children.allTests()].map((test) => test.result().state);
  const count = (state: string): number => states.filter((each) => each === state).length;
  const broken = [file, ...file.children.allSuites()].filter((suite) => suite.errors().length > 0);
  return {
    passed: count("passed"),
    failed: count("failed") + count("pending") + broken.length,
    skipped: count("skipped"),
  };
}

export function totalOf(counts: readonly Count[]): Count {
  const sum = (key: keyof Count): number => counts.reduce((total, count) => total + count[key], 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

export function closingLine({ passed, failed, skipped }: Count): string {
  return `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

/** Where a part of `npm test` leaves its count. Turbo keeps the file with a pass, and puts it back. */
export function countFile(folder: string, mode: string): string {
  return join(folder, ".turbo", `${mode}-count.json`);
}

export function readCount(file: string): Count | undefined {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** Ends the output with one total. A run that is a part of a larger one writes its total to a file instead. */
export class TotalReporter implements Reporter {
  readonly #file: string | undefined;

  constructor(file?: string) {
    this.#file = file;
  }

  onTestRunEnd(files: readonly TestModule[], strayErrors: readonly unknown[]): void {
    const total = totalOf([...files.map(countIn), ...strayErrors.map(() => ONE_FAILURE)]);
    if (this.#file === undefined) {
      console.log(closingLine(total));
    } else {
      mkdirSync(dirname(this.#file), { recursive: true });
      writeFileSync(this.#file, JSON.stringify(total));
    }
  }
}
