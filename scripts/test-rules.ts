/** A package's tests must be run, and turbo must be told of all that they use, or a kept pass could hide a change. */
import { parseSync } from "oxc-parser";
import { importedPaths } from "./imported-paths.ts";

export interface TestTask {
  /** Such as `packages/core`. */
  readonly folder: string;
  readonly command: string;
  readonly tests: readonly string[];
  /** The ids of all the tasks that it depends on, and that those do. */
  readonly dependencies: ReadonlySet<string>;
}

export const TEST_COMMAND = "vitest run --mode quick";

/** The task that covers what each of these exports of `@turnlog/testing` leads to. */
const TASK_OF_IMPORT: ReadonlyMap<string, string> = new Map([
  ["REPOSITORY", "//#sources"],
  ["EXECUTABLE", "@turnlog/cli#sources"],
  ["User", "@turnlog/cli#sources"],
]);

export function testProblems(task: TestTask, read: (file: string) => string): string[] {
  const { folder, command, tests, dependencies } = task;
  if (tests.length > 0 && command !== TEST_COMMAND)
    return [`${folder}: its tests would not be run. Give it the script "test:quick": "${TEST_COMMAND}"`];
  const problems = new Set(
    tests.filter((file) => !file.endsWith(".test.ts")).map((file) => `${file}: only a *.test.ts is run`),
  );
  const files = new Set(tests);
  // A set that grows is read to its end, so this follows the imports of imports.
  for (const file of files) {
    const { needs, paths } = usedBy(file, read(file));
    const outside = paths.filter((path) => !path.startsWith(`${folder}/`));
    for (const id of [...needs, ...outside.map(taskOf)].filter((each) => !dependencies.has(each)))
      problems.add(`${file}: add "${id}" to what "test:quick" depends on in ${folder}/turbo.json`);
    // What a package's source imports is in its package.json.
    for (const path of paths) if (!path.includes("/src/") && path.endsWith(".ts")) files.add(path);
  }
  return [...problems];
}

function usedBy(file: string, source: string): { needs: string[]; paths: string[] } {
  const { staticImports, importMetas } = parseSync(file, source).module;
  const names = staticImports
    .filter(({ moduleRequest }) => moduleRequest.value === "@turnlog/testing")
    .flatMap(({ entries }) => entries.map(({ importName }) => importName.name ?? ""));
  // A path from a file's own address may lead anywhere.
  if (importMetas.length > 0) names.push("REPOSITORY");
  return {
    needs: names.flatMap((name) => TASK_OF_IMPORT.get(name) ?? []),
    paths: importedPaths(file, source),
  };
}

function taskOf(path: string): string {
  const [group, name] = path.split("/");
  return group === "packages" || group === "apps" ? `@turnlog/${name}#sources` : "//#sources";
}
