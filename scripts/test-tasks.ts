import { packageFolders, testsIn } from "./test-files.ts";
import type { TestTask } from "./test-rules.ts";
import { runTool } from "./tools.ts";

interface PlannedTask {
  readonly taskId: string;
  readonly task: string;
  readonly directory: string;
  readonly command: string;
  readonly dependencies: readonly string[];
}

/** Each package's tests, as turbo would run them. */
export function testTasks(): TestTask[] {
  const { status, stdout, stderr } = runTool("turbo", ["run", "test:quick", "--dry=json"], "pipe");
  if (status !== 0) throw new Error(stderr);
  const planned: readonly PlannedTask[] = JSON.parse(stdout).tasks;
  return packageFolders().map((folder) => {
    const own = planned.find(
      ({ task, directory }) => task === "test:quick" && directory.replaceAll("\\", "/") === folder,
    );
    const dependencies = new Set(own?.dependencies);
    for (const id of dependencies) {
      for (const next of planned.find(({ taskId }) => taskId === id)?.dependencies ?? [])
        dependencies.add(next);
    }
    return { folder, command: own?.command ?? "", tests: testsIn(folder), dependencies };
  });
}
