import { readdirSync, readFileSync } from "node:fs";

const FIXTURES = new URL("fixtures/", import.meta.url);

/** Each case is `=== title`, the text of mine.yaml, `--- gives`, and every problem that it must give. */
export const wrongPacks = readdirSync(FIXTURES).flatMap((name) =>
  readFileSync(new URL(name, FIXTURES), "utf8")
    .split(/^=== /m)
    .slice(1)
    .map((each) => {
      const [, title, yaml, problems] = /^(.*?)\n(.*)--- gives\n(.*)$/s.exec(each);
      return [title, yaml, problems.trim().split("\n")];
    }),
);
