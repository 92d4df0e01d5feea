import { Check } from "../src/check.ts";
import { loadContent } from "../src/load.ts";

export const content = loadContent(["league-core"]);
const seed = process.env.TURNLOG_TEST_SEED ?? "quick";
export const check = new Check(content, { seed, witnesses: 1, tries: 3, mixed: 40 });
