import { readdirSync, readFileSync } from "node:fs";
import { violationsIn } from "./import-rules.ts";

const files = ["packages", "apps"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$/.test(file));
const violations = files.flatMap((file) => violationsIn(file, readFileSync(file, "utf8")));

for (const violation of violations) console.error(violation);
console.log(`Import rules: ${files.length} files checked, ${violations.length} violations.`);
process.exitCode = violations.length > 0 || files.length === 0 ? 1 : 0;
