/** What the result of a test file depends on. It errs towards too much: a test that runs again costs only time. */
import { posix } from "node:path";

/** The task in turbo.json whose hash covers the whole repository. */
export const EVERYTHING = "//#test";
const EXECUTABLE = "@turnlog/cli#sources";

const RELATIVE_IMPORT = /(?:from|import)[ (]["`](\.[^"`]*)["`]/g;
const REACHES_OUT = /\bREPOSITORY\b|\bimport\.meta\b|\bprocess\.cwd\b/;
const RUNS_TURNLOG = /\b(User|EXECUTABLE)\b/;

export interface Workspace {
  /** The `test` task of the package in each folder, such as `packages/core`. */
  readonly tasks: ReadonlyMap<string, string>;
  /** Paths start at the repository's root, and have forward slashes. */
  read(path: string): string;
}

/** The turbo tasks whose hashes together cover all that the test can read. */
export function tasksBehind(test: string, workspace: Workspace): string[] {
  const tasks = new Set<string>();
  const files = new Set([test]);
  // A set that grows is read to its end, so this follows the imports of imports.
  for (const file of files) {
    const task = workspace.tasks.get(file.split("/", 2).join("/"));
    if (task === undefined || file.includes("${")) return [EVERYTHING];
    tasks.add(task);
    // What a package's own code imports is declared, so its task covers that.
    if (file !== test && file.includes("/src/")) continue;
    const text = workspace.read(file);
    if (REACHES_OUT.test(text)) return [EVERYTHING];
    if (RUNS_TURNLOG.test(text)) tasks.add(EXECUTABLE);
    if (text.includes("@turnlog/testing")) tasks.add("@turnlog/testing#sources");
    for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT))
      files.add(posix.join(posix.dirname(file), path));
  }
  return [...tasks];
}
