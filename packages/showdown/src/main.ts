/** `npm run check:showdown [-- --seed TEXT] [--pack PATH]... [--import PBS_DIR] [--only ID]...`: the whole comparison. */
import { parseArgs } from "node:util";
import { countOf, percent } from "@turnlog/core";
import { Check, type Tally } from "./check.ts";
import { loadImported } from "./imported.ts";
import { reasonFor } from "./known.ts";
import { loadContent } from "./load.ts";
import { adoptNumbers } from "./own-numbers.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    pack: { type: "string", multiple: true, default: ["league-core"] },
    import: { type: "string" },
    only: { type: "string", multiple: true, default: [] },
  },
});
const { seed, pack, only } = values;
const content = values.import === undefined ? loadContent(pack) : loadImported(values.import).content;
if (values.import !== undefined) {
  console.log(
    `Showdown takes the game's own: ${adoptNumbers(content, loadContent(["league-core"])).join(", ")}.\n`,
  );
}
const check = new Check(content, {
  seed,
  witnesses: 3,
  tries: 1000,
  mixed: only.length > 0 ? 0 : 3000,
});

function report({ differences }: Tally): void {
  for (const difference of differences) {
    const reason = reasonFor(difference);
    if (reason === undefined) process.exitCode = 1;
    const details = reason
      ? `known. ${reason}.`
      : `\n${[...difference.facts, difference.account].join("\n")}\n`;
    console.log(`"${difference.seed}" differs: ${details}`);
  }
}

function summary(tallies: readonly Tally[]): string {
  const total = (figure: (tally: Tally) => number): number =>
    tallies.reduce((sum, each) => sum + figure(each), 0);
  const [scenarios, differing] = [total((each) => each.scenarios), total((each) => each.differences.length)];
  const share = percent(1 - differing / Math.max(1, scenarios), 2);
  return `${share} of ${countOf(scenarios, "battle")} agree (${differing} differ), over ${countOf(
    total((each) => each.steps),
    "step",
  )}`;
}

const entries = check.subjects
  .filter(({ id }) => only.length === 0 || only.includes(id))
  .map((subject) => {
    const result = check.entry(subject);
    report(result);
    return result;
  });
const mixed = check.mixed();
report(mixed);

const skipped = entries.filter((each) => each.skipped);
const idle = entries.flatMap(({ idleParts }) => idleParts);
const parts = entries.reduce((sum, each) => sum + each.parts, 0);
for (const { subject, skipped: why } of skipped) console.log(`Skipped ${subject.id}: ${why}.`);
if (idle.length > 0) console.log(`Parts that mattered in no battle: ${idle.join(", ")}.\n`);
console.log(
  `${countOf(entries.length - skipped.length, "entry", "entries")}, with ${parts - idle.length} of ${parts} parts seen to matter.`,
);
console.log(`Entry by entry: ${summary(entries)}.`);
if (mixed.scenarios > 0) console.log(`Mixed teams: ${summary([mixed])}.`);
