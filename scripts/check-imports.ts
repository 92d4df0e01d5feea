import { readdirSync, readFileSync } from "node:fs";
import { folderCycles } from "./folder-rules.ts";
import { violationsIn } from "./import-rules.ts";
import { oversizedPackages } from "./size-rules.ts";
import { testProblems } from "./test-rules.ts";
import { testTasks } from "./test-tasks.ts";

const files = ["packages", "apps"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$/.test(file));
const read = (file: string): string => readFileSync(file, "utf8");
const violations = [
  ...files.flatMap((file) => violationsIn(file, read(file))),
  ...folderCycles(files, read),
  ...oversizedPackages(files, read),
  ...testTasks().flatMap((task) => testProblems(task, read)),
];

for (const violation of violations) console.error(violation);
console.log(`Import rules: ${files.length} files checked, ${violations.length} violations.`);
process.exitCode = violations.length > 0 || files.length === 0 ? 1 : 0;
