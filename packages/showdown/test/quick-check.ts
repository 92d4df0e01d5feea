import { Check } from "../src/check.ts";
import { loadContent } from "../src/load.ts";

export const content = loadContent(["league-core"]);
export const latest = loadContent(["national-dex"]);
export const seed = process.env.TURNLOG_TEST_SEED ?? "quick";
export const checkOf = (pack) => new Check(pack, { seed, witnesses: 1, tries: 3, mixed: 20 });
