/** Imports run one way between a package's folders, type imports too, so that they can be read in order. */
import { importedPaths } from "./imported-paths.ts";

/** For each folder, the folders that it imports, each with one import that shows it. */
type Graph = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** A package's entry point lies beside files that its folders import, but stands above them all. */
const ENTRY_POINT = /^[^/]+\/[^/]+\/src\/index\.ts$/;

/** Each cycle, with the imports that make it. `files` are paths from the repository's root, with forward slashes. */
export function folderCycles(files: readonly string[], read: (file: string) => string): string[] {
  const graph = new Map<string, Map<string, string>>();
  for (const file of files) {
    for (const path of importedPaths(file, read(file))) {
      const [from, to] = [folderFacing(file, path), folderFacing(path, file)];
      if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} imports ${path}`));
    }
  }
  return cyclesIn(graph).map((imports) => `folders import each other: ${imports.join(", and ")}`);
}

/** Where two paths part, `file` goes on into a folder, as `a/b/`, or is one of the files that lie there, as `a/*`. */
function folderFacing(file: string, other: string): string {
  if (ENTRY_POINT.test(file)) return file;
  let shared = "";
  for (const name of file.split("/").slice(0, -1)) {
    shared += `${name}/`;
    if (!other.startsWith(shared)) return shared;
  }
  return `${shared}*`;
}

function cyclesIn(graph: Graph): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  const visit = (folder: string, importers: readonly string[], imports: readonly string[]): void => {
    if (importers.includes(folder)) cycles.push(imports.slice(importers.indexOf(folder)));
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const [next, by] of graph.get(folder) ?? []) visit(next, [...importers, folder], [...imports, by]);
  };
  for (const folder of graph.keys()) visit(folder, [], []);
  return cycles;
}
