import { countOf, TABLE_LIMIT } from "@turnlog/core";
import type { Document } from "yaml";
import type { PackFile } from "../files.ts";
import type { Problems } from "../problems.ts";
import type { SourceText } from "../spot.ts";
import { quoted } from "../wording.ts";
import { decode } from "./decode.ts";
import { sectionWithMoreThan } from "./outline.ts";
import { parseYaml } from "./parse.ts";
import { type AliasBudget, TreeReader } from "./read-tree.ts";
import { withoutMalformedEntries } from "./recover.ts";
import { isNull, type Mapping } from "./tree.ts";

/** Every document in a file that holds anything, as far as it can be read. */
export function readYamlFile(file: PackFile, budget: AliasBudget, problems: Problems): Mapping[] {
  const source = decode(file, problems);
  if (source === undefined || hasOverfullTable(source, problems)) return [];
  return soundDocumentsIn(source, problems).flatMap(({ contents }) => {
    const tree = new TreeReader(source, budget, problems).read(contents, source.at(0));
    if (tree.kind === "mapping") return [tree];
    if (tree.kind === "unreadable") problems.gaps.addAnything();
    else if (!isNull(tree)) {
      problems.fatal(tree.spot, 'A pack file must start with a key and a colon, such as "name:".');
    }
    return [];
  });
}

/** The merged content is held to this limit too, but parsing so many entries to get there takes seconds. */
function hasOverfullTable(source: SourceText, problems: Problems): boolean {
  const { text } = source;
  const section = sectionWithMoreThan(TABLE_LIMIT, text);
  if (section === undefined) return false;
  const key = quoted(text.slice(section.offset, text.indexOf(":", section.offset)));
  const limit = countOf(TABLE_LIMIT, "entry", "entries");
  problems.fatal(source.at(section.offset), `${key} can have at most ${limit}, and this one has more.`);
  return true;
}

export function soundDocumentsIn(source: SourceText, problems: Problems): readonly Document.Parsed[] {
  const whole = parseYaml(source.text);
  if (whole.kind === "parsed") return whole.documents;
  const recovered = whole.kind === "malformed" ? withoutMalformedEntries(source, problems) : undefined;
  const rest = recovered && parseYaml(recovered.text);
  if (recovered && rest?.kind === "parsed") {
    for (const { offset, message } of recovered.errors) problems.error(source.at(offset), message);
    return rest.documents;
  }
  problems.fatal(source.at(whole.problem.offset), whole.problem.message);
  return [];
}
