import type { Reporter, TestModule } from "vitest/node";

/** Ends the output with one total. A file that fails to load, or a stray error, counts as a failure. */
export class TotalReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], strayErrors: readonly unknown[]): void {
    const states = modules.flatMap((module) =>
      [...module.children.allTests()].map((test) => test.result().state),
    );
    const count = (state: string): number => states.filter((each) => each === state).length;
    const broken = modules
      .flatMap((module) => [module, ...module.children.allSuites()])
      .filter((suite) => suite.errors().length > 0);
    const failed = count("failed") + broken.length + strayErrors.length;
    if (count("skipped") > 0) console.log(`${count("skipped")} skipped`);
    console.log(`${count("passed")} passed, ${failed} failed`);
  }
}
