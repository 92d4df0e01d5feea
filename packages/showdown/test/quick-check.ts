import { Check } from "../src/check.ts";
import { reasonFor } from "../src/known.ts";
import { loadContent } from "../src/load.ts";

export const content = loadContent(["league-core"]);
const seed = process.env.TURNLOG_TEST_SEED ?? "quick";
export const check = new Check(content, { seed, witnesses: 1, tries: 3, mixed: 40 });
export const unexplained = ({ differences }) =>
  differences
    .filter((each) => !reasonFor(each))
    .map((each) => [each.seed, ...each.facts, each.account].join("\n"));
