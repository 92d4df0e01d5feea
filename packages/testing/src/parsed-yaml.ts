import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "@turnlog/core";
import { SyntaxCache } from "@turnlog/packs";

/** A shorter file is parsed in a few milliseconds. */
const FEWEST_CHARACTERS = 4000;

/** `npm test` names a folder that it has just emptied, so all that is there came from today's parser. */
const folder = process.env.TURNLOG_TEST_SYNTAX;

/** YAML that this process has parsed, or another one of the same run. Every package's tests need the bundled packs. */
export const PARSED_YAML: SyntaxCache = folder ? sharedThrough(folder) : new SyntaxCache();

function sharedThrough(shared: string): SyntaxCache {
  mkdirSync(shared, { recursive: true });
  const fileOf = (text: string): string => join(shared, `${hashText(text)}.json`);
  return new SyntaxCache({
    read(_, text) {
      const file = fileOf(text);
      return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
    },
    write(_, text, syntax) {
      if (text.length < FEWEST_CHARACTERS) return;
      // Another process must never see half of it.
      const draft = join(shared, `${process.pid}.draft`);
      writeFileSync(draft, JSON.stringify(syntax));
      renameSync(draft, fileOf(text));
    },
  });
}
