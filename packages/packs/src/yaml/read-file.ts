import type { PackFile } from "../files/files.ts";
import type { Problems } from "../problems/problems.ts";
import { decode } from "./decode.ts";
import { type AliasBudget, TreeReader } from "./read-tree.ts";
import type { SyntaxCache } from "./syntax-cache.ts";
import { isNull, type Mapping } from "./tree.ts";

/** Every document in a file that holds anything, as far as it can be read. */
export function readYamlFile(
  file: PackFile,
  cache: SyntaxCache,
  budget: AliasBudget,
  problems: Problems,
): Mapping[] {
  const source = decode(file, problems);
  if (source === undefined) return [];
  const { documents, errors, skipped } = cache.syntaxOf(file.path, source.text);
  for (const { offset, message } of errors) problems.error(source.at(offset), message);
  problems.gaps.add(skipped);
  return documents.flatMap((document) => {
    const tree = new TreeReader(source, budget, problems).read(document, source.at(0));
    if (tree.kind === "mapping") return [tree];
    if (tree.kind === "unreadable") problems.gaps.addAnything();
    else if (!isNull(tree)) {
      problems.fatal(tree.spot, 'A pack file must start with a key and a colon, such as "name:".');
    }
    return [];
  });
}
