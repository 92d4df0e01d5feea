import type { Reporter, TestModule } from "vitest/node";

export interface Count {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** A file that fails to load, a failing hook and a test that never finished each count as a failure. */
export function countIn(file: TestModule): Count {
  const states = [...file.children.allTests()].map((test) => test.result().state);
  const count = (state: string): number => states.filter((each) => each === state).length;
  const broken = [file, ...file.children.allSuites()].filter((suite) => suite.errors().length > 0);
  return {
    passed: count("passed"),
    failed: count("failed") + count("pending") + broken.length,
    skipped: count("skipped"),
  };
}

/** An error outside any test counts as a failure too. */
export function totalOf(counts: readonly Count[], strayErrors: readonly unknown[]): Count {
  const sum = (key: keyof Count): number => counts.reduce((total, count) => total + count[key], 0);
  return { passed: sum("passed"), failed: sum("failed") + strayErrors.length, skipped: sum("skipped") };
}

export function closingLine({ passed, failed, skipped }: Count): string {
  return `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

/** Ends the output with one total. */
export class TotalReporter implements Reporter {
  onTestRunEnd(files: readonly TestModule[], strayErrors: readonly unknown[]): void {
    console.log(closingLine(totalOf(files.map(countIn), strayErrors)));
  }
}
