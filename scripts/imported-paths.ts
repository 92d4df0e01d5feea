import { posix } from "node:path";
import { parseSync } from "oxc-parser";

/** The files that a file imports by their paths, types too. Like `file`, they are from the repository's root. */
export function importedPaths(file: string, source: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const specifiers = [
    ...[...staticImports, ...staticExports.flatMap(({ entries }) => entries)].map(
      ({ moduleRequest }) => moduleRequest?.value ?? "",
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
  return specifiers.filter((each) => each.startsWith(".")).map((each) => posix.join(file, "..", each));
}
